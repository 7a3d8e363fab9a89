import { unescape } from "node:querystring";
import type { PlannedServer } from "./plan.ts";

const SECRET_NAME = /token|secret|passw|pass$|key$|auth(?!or(?!iz))|credential|cookie|signature/i;
/** A setting such as `production` or `read-only`, which a schema may well have for reasons of its own. */
const PLAIN_WORDS = /^[A-Za-z][a-z_, -]*$/;
const SWITCH = /^(?:true|false|none|null|auto)$/i;
const MIN_LENGTH = 8;
const MIN_SECRET_LENGTH = 4;

export type ServerSettings = Pick<PlannedServer, "name" | "connection" | "env" | "variables">;

/** Each value that the server was given, and its parts, longest first. The `sensitive` ones are no ordinary words. */
export function privateValues({ name: server, connection, env, variables }: ServerSettings): {
  all: string[];
  sensitive: string[];
} {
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

  for (const [name, value = ""] of [...Object.entries(process.env), ...Object.entries(env ?? {})]) {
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
