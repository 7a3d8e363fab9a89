import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";

const SELF = ["'self'"];
const NONE = ["'none'"];

export const strictHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    // The browser then refuses to parse any string as HTML.
    requireTrustedTypesFor: ["'script'"],
  },
  referrerPolicy: "no-referrer",
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
});

/** Another site can point its own name at 127.0.0.1, but its requests then carry that name. */
export const localReadsOnly: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
  c.header("Cache-Control", "no-store");
  // Any port will do, since a tunnel may forward from another.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(c.env.incoming.headers.host ?? ""))
    throw new HTTPException(403, { message: "kit ui answers only to 127.0.0.1 and localhost." });
  if (c.env.incoming.method !== "GET") {
    c.header("Allow", "GET");
    throw new HTTPException(405, { message: "kit ui is read-only." });
  }
  await next();
};

export function requireToken(token: string): MiddlewareHandler {
  return async (c, next) => {
    if (!(await timingSafeEqual(`Bearer ${token}`, c.req.header("Authorization") ?? "")))
      throw new HTTPException(401, { message: "Open the link that kit ui printed. Each launch has a new one." });
    await next();
  };
}
