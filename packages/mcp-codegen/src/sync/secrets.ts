import { unescape } from "node:querystring";
import { isRecord } from "@kit/runtime/engine";
import type { McpTool } from "../generate/server-types.ts";
import { ServerFailure } from "./failure.ts";
import type { Job } from "./plan.ts";

const SECRET_NAME = /token|secret|passw|pass$|key$|auth(?!or(?!iz))|credential|cookie|signature/i;
/** A setting such as `production` or `read-only`, which a schema may well have for reasons of its own. */
const PLAIN_WORDS = /^[A-Za-z][a-z_, -]*$/;
const SWITCH = /^(?:true|false|none|null|auto)$/i;
const MIN_LENGTH = 8;
const MIN_SECRET_LENGTH = 4;
const PROSE = new Set(["description", "title", "$comment"]);
const VALUES = new Set(["default", "examples", "enum", "const", "pattern"]);

type Settings = Pick<Job, "name" | "connection" | "variables">;

/**
 * The tools without any of the server's own settings, which some servers echo. They are cut out of descriptions, and a
 * keyword such as `enum` that holds one is dropped, which only widens the type. In a name, one is a failure.
 */
export function withoutSecrets(tools: readonly McpTool[], server: Settings): McpTool[] {
  const { all, sensitive } = valuesOf(server);
  const holds = (value: unknown): boolean =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flat().some(holds)
      : sensitive.some((secret) => String(value).includes(secret));
  const cut = (text: string): string => all.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);

  function clean(value: unknown, isNameTable = false): unknown {
    if (Array.isArray(value)) return value.map((item) => clean(item));
    const exposed = isRecord(value) ? Object.keys(value) : value;
    if (holds(exposed))
      throw new ServerFailure("a name in its tools repeats one of its private settings, so no types were written.");
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (isNameTable) return [[key, clean(item)]];
      if (PROSE.has(key) && typeof item === "string") return [[key, cut(item)]];
      if (!VALUES.has(key)) return [[key, clean(item, /^(?:properties|\$defs|definitions)$/.test(key))]];
      const illustrates = key === "default" || key === "examples";
      return holds(item) || (illustrates && cut(JSON.stringify(item)) !== JSON.stringify(item)) ? [] : [[key, item]];
    });
    return Object.fromEntries(entries);
  }
  return tools.map(({ name, title, description, inputSchema, outputSchema }) =>
    clean({ name, title, description, inputSchema, outputSchema }),
  ) as McpTool[];
}

/** Each value that the server was given, and its parts, longest first. */
function valuesOf({ name: server, connection, variables }: Settings): { all: string[]; sensitive: string[] } {
  const all = new Set<string>();
  const sensitive = new Set<string>();

  function add(name: string, value: string): void {
    const isSecret = SECRET_NAME.test(name) && (value.length >= MIN_LENGTH || !PLAIN_WORDS.test(value));
    const least = SECRET_NAME.test(name) ? MIN_SECRET_LENGTH : MIN_LENGTH;
    if (value.length >= least && !SWITCH.test(value) && !server.includes(value)) {
      all.add(value);
      if (isSecret || !PLAIN_WORDS.test(value)) sensitive.add(value);
    }
    const [, label, rest] =
      /^([\w-]+)(?:=|: +)(.+)$/s.exec(value) ?? /^(bearer|basic|token) +(.+)$/is.exec(value) ?? [];
    if (label && rest) add(`${name} ${/^(?:bearer|basic)$/i.test(label) ? "token" : label}`, rest);
    if (!value.includes("://") || !URL.canParse(value)) return;
    const url = new URL(value);
    for (const part of [url.password, unescape(url.password)]) add("password", part);
    for (const part of [url.username, ...url.pathname.split("/")]) add("", part);
    for (const [key, part] of url.searchParams) add(key, part);
  }

  for (const [name, value = ""] of Object.entries(process.env)) {
    if (variables.includes(name) || (connection.type === "stdio" && SECRET_NAME.test(name))) add(name, value);
  }
  if (connection.type === "stdio") {
    for (const [name, value] of Object.entries(connection.env)) add(name, value);
    for (const [index, arg] of connection.args.entries()) {
      const flag = connection.args[index - 1] ?? "";
      if (!/^--?[a-z-]+$/.test(arg)) add(/^-[\w-]+$/.test(flag) ? flag : "", arg);
    }
  } else {
    add("", connection.url);
    for (const [name, value] of Object.entries(connection.headers)) add(name, value);
  }
  return { all: [...all].toSorted((a, b) => b.length - a.length), sensitive: [...sensitive] };
}
