import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

/** Serves the built page from memory, so that no request ever names a file on disk. */
export function pageRoutes(folder: string): Hono {
  const routes = new Hono();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const name = relative(folder, file).replaceAll(sep, "/");
    const body = new Uint8Array(readFileSync(file));
    const headers = { "Content-Type": getMimeType(name) ?? "application/octet-stream" };
    routes.get(name === "index.html" ? "/" : `/${name}`, (c) => c.body(body, 200, headers));
  }
  return routes;
}
