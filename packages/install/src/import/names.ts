import { basename, extname } from "node:path";
import type { ImportedCommand } from "@kit/clients/settings";
import { shellCommands } from "@kit/effects";
import { attempt } from "@kit/shared";

const SCRIPT = /^[^:=]*\w\.(?:[cm]?[jt]s|py|rb|pl|php|(?:ba|z)?sh)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|(?:ba|z)?sh|uv|bun|deno|tsx)$/;
/** Programs that only serve the one that does the work. */
const PLUMBING = /^(?:|cd|jq|cat|echo|sleep|printf|read|test|\[+|xargs|exit|true|set|export|grep|env|npx)$/;

/**
 * Names for a hook, best first: from its script, status message, main program or matcher; then with its event; then
 * numbered. A name goes to the log, so no other argument is ever part of one.
 */
export function* namesFor(
  line: string,
  event: string,
  { matcher = "", statusMessage = "" }: ImportedCommand,
): Generator<string, never> {
  const commands = attempt(() => shellCommands({ tool_name: "Bash", tool_input: { command: line } })) ?? [];
  const words = commands.flatMap(({ program = "", name, args }) => [
    name.text,
    ...(INTERPRETER.test(program) ? args : []),
  ]);
  const main = commands.find(({ program = "" }) => !PLUMBING.test(program) && !INTERPRETER.test(program));
  const stem = (word = ""): string => slug(basename(word, extname(word)));
  const own = stem(words.find((text) => SCRIPT.test(text))) || slug(statusMessage) || stem(main?.name.text);
  if (own) yield own;
  const when = slug(event.replaceAll(/\B[A-Z]/g, "-$&"));
  const long = [own === when ? "" : own, when, own ? "" : slug(matcher)].filter(Boolean).join("-");
  yield long;
  for (let number = 2; ; number++) yield `${long}-${number}`;
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40);
}
