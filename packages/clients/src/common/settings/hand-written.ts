import { isWindows, MAX_SECONDS } from "@kit/shared";
import { type Client, eventSpec } from "../../contract.ts";
import type { Handler, ImportedCommand } from "./contract.ts";
import { groupOf } from "./groups.ts";

/** Where the clients that share the form of matcher groups differ. */
export interface Dialect {
  client: Client;
  /** What runs a command that is one text. */
  shell: string;
  /** The fields of a handler that it has besides the usual ones. */
  fields?: readonly string[];
  /** By event: why kit's reply cannot stand in for a hook's own. */
  keptEvents: Readonly<Record<string, string>>;
  defaultTimeout(event: string): number;
  /** Whether a matcher is a list of exact names. */
  isList(matcher: string): boolean;
  /** A tool that matchers also know by other names. */
  alias: { tool: string; names: readonly string[] };
}

const isText = (value: unknown): boolean => typeof value === "string";

const FIELDS: Record<string, (value: unknown) => boolean> = {
  type: isText,
  command: (value) => typeof value === "string" && value.trim() !== "",
  args: (value) => Array.isArray(value) && value.every(isText),
  timeout: (value) => typeof value === "number" && value > 0 && value <= MAX_SECONDS,
  async: (value) => typeof value === "boolean",
  onFailure: (value) => value === "block" || value === "continue",
  statusMessage: isText,
  // This value names the default.
  shell: (value) => value === "bash",
};
const USUAL = ["type", "command", "timeout", "async", "onFailure", "statusMessage"];

/** A handler in a matcher group as a command hook, or why it cannot be one. No reason quotes the command. */
export function readHandWritten(handler: Handler, content: unknown, dialect: Dialect): ImportedCommand | string {
  const { event, value, matcher = "" } = handler;
  const { client } = dialect;
  if (!Object.hasOwn(client.events, event)) return `kit knows no ${event} event of ${client.label}`;
  if (value.type !== "command") return `its type is ${JSON.stringify(value.type)}, and kit runs only commands`;
  const known = [...USUAL, ...(dialect.fields ?? [])];
  const unknown =
    Object.keys(value).find((key) => !known.includes(key)) ??
    Object.keys(groupOf(handler, content)).find((key) => key !== "matcher" && key !== "hooks");
  if (unknown !== undefined) return `it has "${unknown}", which kit cannot carry over`;
  const invalid = ["command", ...Object.keys(value)].find((key) => !FIELDS[key]?.(value[key]));
  if (invalid) return `its "${invalid}" is not one that kit can use`;
  if (dialect.keptEvents[event]) return dialect.keptEvents[event];
  if (isWindows && !value.args) return "on Windows, kit cannot tell which shell its command is written for";

  const { tool, match } = eventSpec(client, event);
  const selects = (tool ?? match) && matcher !== "" && matcher !== "*";
  const translated = selects && typeof matcher === "string" ? kitsMatcher(matcher, dialect, tool) : undefined;
  if (!isText(matcher) || (selects && !translated)) return "kit would not read its matcher as the client does";

  const given = value as Omit<Partial<ImportedCommand>, "command"> & { command: string; args?: string[] };
  return {
    command: given.args ? [given.command, ...given.args] : [dialect.shell, "-c", given.command],
    matcher: translated,
    timeout: given.timeout ?? dialect.defaultTimeout(event),
    onFailure: given.onFailure ?? "continue",
    async: given.async || undefined,
    statusMessage: given.statusMessage,
  };
}

function kitsMatcher(matcher: string, dialect: Dialect, isForTools: boolean | undefined): string | undefined {
  const { tool, names: aliases } = dialect.alias;
  if (dialect.isList(matcher)) {
    const names = matcher.split(/[|,]/).flatMap((name) => name.trim() || []);
    const implied = isForTools && aliases.some((alias) => names.includes(alias)) ? [tool] : [];
    return [...new Set([...names, ...implied])].join("|");
  }
  // kit would take this for a list, which the client does not.
  if (/^[\w|, -]+$/.test(matcher)) return undefined;
  try {
    const regex = new RegExp(matcher);
    const implies = isForTools && !regex.test(tool) && aliases.some((alias) => regex.test(alias));
    return implies ? `${matcher}|^${tool}$` : matcher;
  } catch {
    return undefined;
  }
}
