import { spawnSync } from "node:child_process";
import type { SyntaxNode } from "unbash";

/** What bash adds to the shell's language, each with a line that succeeds only in a shell that has it. */
const PROBES: Record<string, string> = {
  "[[ … ]]": "[[ a ]]",
  "[ … == … ]": "[ a == a ]",
  "(( … ))": "((1))",
  "<<<": ": <<< a",
  "<( … )": ": <(:)",
  "&>": '[ -z "$(echo a &>/dev/null)" ]',
  "|&": ": |& :",
  "$'…'": "[ $'a' = a ]",
  "{a,b}": "set -- {a,b}; [ $# = 2 ]",
  arrays: "a=(1)",
  "${name/…}": ": ${PATH/a/b}",
  "${name:offset}": ": ${PATH:1}",
  "${name,,}": ": ${PATH,,}",
  "function keyword": "function f { :; }",
  pipefail: "set -o pipefail",
  ...Object.fromEntries(
    ["source", "declare", "let", "pushd", "popd", "shopt", "mapfile"].map((name) => [name, `type ${name}`]),
  ),
};

const BY_TYPE: Partial<Record<SyntaxNode["type"], string>> = {
  TestCommand: "[[ … ]]",
  ArithmeticCommand: "(( … ))",
  ArithmeticFor: "(( … ))",
  HereString: "<<<",
  ProcessSubstitution: "<( … )",
  AnsiCQuoted: "$'…'",
  BraceExpansion: "{a,b}",
  ArrayValue: "arrays",
  Replace: "${name/…}",
  Slice: "${name:offset}",
  CaseModification: "${name,,}",
};

/** The feature of bash that a part of a shell line uses. */
export function bashismIn(node: SyntaxNode, source: string): string | undefined {
  if (node.type === "Redirect") return node.operator.startsWith("&>") ? "&>" : undefined;
  if (node.type === "Pipeline") return node.operators.includes("|&") ? "|&" : undefined;
  if (node.type === "Function") return /^function\s/.test(source.slice(node.pos)) ? "function keyword" : undefined;
  if (node.type !== "Command") return BY_TYPE[node.type];
  const name = node.name?.value ?? "";
  const has = (text: string): boolean => node.args.some((word) => word.text === text);
  if (name === "[" || name === "test") return has("==") ? "[ … == … ]" : undefined;
  if (name === "set") return has("pipefail") ? "pipefail" : undefined;
  return PROBES[name] === `type ${name}` ? name : undefined;
}

/** Asks this machine's `/bin/sh`, which is dash on Debian and bash on macOS. Only kit's own probe is run. */
export function shLacks(feature: string): boolean {
  const env = { PATH: "/nonexistent" };
  return spawnSync("/bin/sh", ["-c", PROBES[feature] ?? ":"], { env, stdio: "ignore" }).status !== 0;
}
