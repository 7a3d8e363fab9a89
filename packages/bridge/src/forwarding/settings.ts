import { isWindows, KitError, MAX_SECONDS, oneOf, readFields, seconds } from "@kit/shared";

/** Where events go, and how long to wait for them. Times are in seconds. */
export interface ForwardingSettings {
  /** The name that the server gave to `attach`. */
  serverName: string;
  /** The limit on the whole call. Default: 5 more than the other two together. */
  timeout?: number;
  /** How long to wait for the server to start, once in a session. Default: 5, or a quarter of a shorter `timeout`. */
  startupWait?: number;
  /** How long to wait for its answer. Default: what `timeout` leaves, or else 35, which outlasts a hook's own default. */
  responseTimeout?: number;
  /** `"block"` holds the action when the server does not answer. Default: `"continue"`. */
  onFailure?: "block" | "continue";
}

export type Settings = Required<ForwardingSettings>;

const READERS = {
  serverName: checkServerName,
  timeout: seconds,
  startupWait: (value: unknown, key: string) => (value === 0 ? 0 : seconds(value, key)),
  responseTimeout: seconds,
  onFailure: oneOf(["block", "continue"]),
};

/** Checks settings, which plain JavaScript may have got wrong in any way, and fills in the defaults. */
export function resolveSettings(given: ForwardingSettings): Settings {
  readFields(given, READERS, "an option of forwarding");
  checkServerName(given.serverName);
  const { serverName, timeout: limit, onFailure = "continue" } = given;
  const startupWait = given.startupWait ?? Math.min(5, (limit ?? Infinity) / 4);
  const responseTimeout = given.responseTimeout ?? (limit ? (limit - startupWait) * 0.9 : 35);
  const timeout = limit ?? Math.min(startupWait + responseTimeout + 5, MAX_SECONDS);
  if (startupWait + Math.max(responseTimeout, 0) >= timeout) {
    const problem = `"startupWait" and "responseTimeout" together must be less than "timeout"`;
    throw new KitError("usage", `${problem}, which is ${timeout} seconds.`);
  }
  return { serverName, timeout, startupWait, responseTimeout, onFailure };
}

export function checkServerName(serverName: unknown): void {
  if (typeof serverName !== "string" || !serverName.trim())
    throw new KitError("usage", '"serverName" must be a name, the same for attach() and for the forwarding.');
}

/** A server is found by a socket in a private folder, and by the list of its ancestors. Windows has neither. */
export function refuseOnWindows(): void {
  if (isWindows)
    throw new KitError(
      "usage",
      "Forwarding to an MCP server does not work on native Windows. Use WSL, or install the hooks themselves.",
    );
}
