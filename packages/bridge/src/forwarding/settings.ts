import { KitError, suggest } from "@kit/shared";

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

const KEYS = ["serverName", "timeout", "startupWait", "responseTimeout", "onFailure"];
const MAX_SECONDS = 3600;

/** Checks settings, which plain JavaScript may have got wrong in any way, and fills in the defaults. */
export function settle(given: ForwardingSettings): Settings {
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown) throw new KitError("usage", `"${unknown}" is not an option of forwarding.${suggest(unknown, KEYS)}`);
  const { serverName, onFailure = "continue" } = given;
  checkServerName(serverName);
  if (onFailure !== "block" && onFailure !== "continue")
    throw new KitError("usage", '"onFailure" must be "block" or "continue".');

  const limit = seconds(given, "timeout");
  const startupWait = seconds(given, "startupWait") ?? Math.min(5, (limit ?? Infinity) / 4);
  const responseTimeout = seconds(given, "responseTimeout") ?? (limit ? (limit - startupWait) * 0.9 : 35);
  const timeout = limit ?? Math.min(startupWait + responseTimeout + 5, MAX_SECONDS);
  if (startupWait + Math.max(responseTimeout, 0) >= timeout) {
    throw new KitError(
      "usage",
      `"startupWait" and "responseTimeout" together must be less than "timeout", which is ${timeout} seconds.`,
    );
  }
  return { serverName, timeout, startupWait, responseTimeout, onFailure };
}

export function checkServerName(serverName: unknown): void {
  if (typeof serverName !== "string" || !serverName.trim())
    throw new KitError("usage", '"serverName" must be a name, the same for attach() and for the forwarding.');
}

function seconds(given: ForwardingSettings, key: "timeout" | "startupWait" | "responseTimeout"): number | undefined {
  const value: unknown = given[key];
  const mayBeZero = key === "startupWait";
  if (value === undefined) return undefined;
  if (typeof value === "number" && (mayBeZero ? value >= 0 : value > 0) && value <= MAX_SECONDS) return value;
  const range = `${mayBeZero ? "from" : "above"} 0 and up to ${MAX_SECONDS}`;
  throw new KitError("usage", `"${key}" must be a number of seconds (not milliseconds) ${range}.`);
}
