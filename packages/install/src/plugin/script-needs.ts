import { readdirSync, readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, parse } from "node:path";
import { compileToCarry } from "@kit/runtime/compiler";
import { isFile } from "@kit/shared";
import { type Cargo, type Owner, refusal } from "./cargo.ts";
import { findImport, specifiersOf } from "./carry-modules.ts";

const VARIABLES = "CLAUDE_PROJECT_DIR|KIT_PROJECT_DIR|KIT_CHECKOUT_DIR|PWD";
const PROJECT_VARIABLE = String.raw`(?:\$(?:\{(?:${VARIABLES})(?::-[^}]*)?\}|${VARIABLES})|\$\(git rev-parse --show-toplevel\))`;
/** A path from the project's folder in shell code, after the quote that may close the variable. */
export const FROM_PROJECT: RegExp = new RegExp(String.raw`${PROJECT_VARIABLE}("?)/([\w./@+-]+)`, "g");
export const SCRIPT: RegExp = /\.(?:sh|bash|zsh|py|rb|pl|php|lua|awk|jq|[cm]?[jt]s)$/;

/** What a script loads. For JavaScript that is known. Any other is taken to need the files beside it that it names. */
export function neededBy(script: string, owner: Owner, cargo: Cargo): string[] {
  const bytes = readFileSync(script);
  if (bytes.includes(0) && (statSync(script).mode & 0o100) !== 0)
    throw refusal(`${cargo.show(script)} is a program built for one system`, "Use a script, or a program on PATH.");
  const text = bytes.toString();
  if (!SCRIPT.test(script) && !text.startsWith("#!")) return [];
  for (const [, , path = ""] of text.matchAll(FROM_PROJECT))
    if (path.startsWith(".claude/hooks/") && isFile(join(cargo.projectDir, path)))
      throw refusal(`${cargo.show(script)} looks for ${path} in the project`, "Have it look from its own folder.");

  const words = new Set(text.match(/[\w.-]+/g)?.flatMap((word) => [word, ...word.split(".")]));
  const isPython = script.endsWith(".py");
  const named = readdirSync(dirname(script), { withFileTypes: true }).flatMap((entry) => {
    const path = join(dirname(script), entry.name);
    if (entry.isDirectory()) {
      const isUsed =
        text.includes(`/${entry.name}/`) ||
        (isPython && new RegExp(`^\\s*(?:from|import) ${entry.name.replaceAll(/\W/g, "_")}\\b`, "m").test(text));
      return isUsed && !/^(?:\.|node_modules$)/.test(entry.name) ? cargo.filesIn(path, owner) : [];
    }
    const isModule = isPython && entry.name.endsWith(".py") && words.has(parse(entry.name).name);
    // A guard's script names files such as .env in order to protect them.
    return isModule || (words.has(entry.name) && entry.name.includes(".") && cargo.mayTravel(path, owner))
      ? [path]
      : [];
  });
  const climbed = Array.from(text.matchAll(/\.\.\/[\w./-]+/g), ([path]) => join(dirname(script), path));
  return [...named, ...climbed.filter((path) => SCRIPT.test(path) && isFile(path)), ...importsOf(script, text, cargo)];
}

function importsOf(script: string, text: string, cargo: Cargo): string[] {
  if (!/\.[cm]?[jt]s$/.test(script)) return [];
  const module = compileToCarry(script, text);
  return specifiersOf(module).flatMap((specifier) => {
    if (specifier && isBuiltin(specifier)) return [];
    if (specifier?.startsWith(".")) return findImport(specifier, script, module.esm, cargo.kitDir);
    throw refusal(
      `its script ${cargo.show(script)} imports ${specifier ? `the package "${specifier}"` : "a computed name"}`,
      "Write it as a hook file, whose imports kit bundles.",
    );
  });
}
