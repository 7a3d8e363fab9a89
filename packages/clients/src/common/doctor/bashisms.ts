import { spawnSync } from "node:child_process";
import { isWindows } from "@kit/shared";
import type { SyntaxNode } from "unbash";

/** Something that bash adds to the shell's language, and a line that succeeds only in a shell that has it. */
export type Bashism = readonly [name: string, probe: string];

const BY_TYPE: Partial<Record<SyntaxNode["type"], Bashism>> = {
  TestCommand: ["[[ … ]]", "[[ a ]]"],
  ArithmeticCommand: ["(( … ))", "((1))"],
  ArithmeticFor: ["(( … ))", "((1))"],
  HereString: ["<<<", ": <<< a"],
  ProcessSubstitution: ["<( … )", ": <(:)"],
  AnsiCQuoted: ["$'…'", "[ $'a' = a ]"],
  BraceExpansion: ["{a,b}", "set -- {a,b}; [ $# = 2 ]"],
  ArrayValue: ["arrays", "a=(1)"],
  Replace: ["${name/…}", ": ${PATH/a/b}"],
  Slice: ["${name:offset}", ": ${PATH:1}"],
  CaseModification: ["${name,,}", ": ${PATH,,}"],
};

const BUILTINS = ["source", "declare", "let", "pushd", "popd", "shopt", "mapfile"];

/** The feature of bash that a part of a shell line uses. */
export function bashismIn(node: SyntaxNode, source: string): Bashism | undefined {
  if (node.type === "Redirect" && node.operator.startsWith("&>")) return ["&>", '[ -z "$(echo a &>/dev/null)" ]'];
  if (node.type === "Pipeline" && node.operators.includes("|&")) return ["|&", ": |& :"];
  if (node.type === "Function" && /^function\s/.test(source.slice(node.pos)))
    return ["function keyword", "function f { :; }"];
  if (node.type !== "Command") return BY_TYPE[node.type];
  const name = node.name?.value ?? "";
  const has = (text: string): boolean => node.args.some((word) => word.text === text);
  if ((name === "[" || name === "test") && has("==")) return ["[ … == … ]", "[ a == a ]"];
  if (name === "set" && has("pipefail")) return ["pipefail", "set -o pipefail"];
  return BUILTINS.includes(name) ? [name, `type ${name}`] : undefined;
}

/** Asks this machine's `/bin/sh`, which is dash on Debian and bash on macOS. Only kit's own probe is run. */
export function shLacks([, probe]: Bashism): boolean {
  // On Windows a client runs such a line in Git's bash, if at all.
  return (
    !isWindows && spawnSync("/bin/sh", ["-c", probe], { env: { PATH: "/nonexistent" }, stdio: "ignore" }).status !== 0
  );
}
