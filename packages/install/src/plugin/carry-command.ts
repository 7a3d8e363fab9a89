// A command hook's scripts travel with it. All else that its command names is found where the plugin runs.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { PLUGIN_FOLDER } from "@kit/clients/settings";
import { compileToCarry } from "@kit/runtime/compiler";
import { isShellScript } from "@kit/runtime/engine";
import { findProgram, parseJson, readText } from "@kit/shared";
import { type Cargo, isFile, isWithin, type Owner, refusal } from "./cargo.ts";
import { carryLinked, findImport } from "./carry-modules.ts";

const PROJECT_VARIABLE = String.raw`\$\{?(?:CLAUDE_PROJECT_DIR|KIT_PROJECT_DIR|KIT_CHECKOUT_DIR)\}?`;
const FROM_PROJECT = new RegExp(String.raw`${PROJECT_VARIABLE}("?)/([\w./@+-]+)`, "g");
const FROM_HOOK = /\$\{?KIT_HOOK_DIR\}?"?\/([\w./@+-]+)/g;
const SCRIPT = /\.(?:sh|bash|zsh|py|rb|pl|php|lua|awk|jq|[cm]?[jt]s)$/;

/** Adds a command hook's file and scripts to the cargo, and gives the file's place. */
export function carryCommand(file: string, owner: Owner, cargo: Cargo): string {
  const { projectDir } = cargo;
  const folder = dirname(file);
  const seen = new Set([file]);
  const content = parseJson(readText(file) ?? "", file) as { command: string[]; imported?: boolean };

  function take(script: string): string {
    if (!seen.has(script)) {
      seen.add(script);
      carryLinked(script, owner, cargo);
      for (const needed of neededBy(script, owner, cargo)) take(needed);
    }
    return relative(folder, script).split(sep).join("/");
  }
  const isOwn = (path: string): boolean =>
    owner === "project" && isProjectScript(resolve(projectDir, path), projectDir);
  function fromHook(path: string): string {
    if (content.imported)
      throw refusal(
        `it was imported, and starts ${path} without a shell`,
        `Install that script itself: kit install ${path} --on <event>`,
      );
    return take(resolve(projectDir, path));
  }
  /** The launcher sets KIT_PLUGIN_DIR. */
  function fromPlugin(path: string): string {
    take(resolve(projectDir, path));
    return `${PLUGIN_FOLDER}/${cargo.placeOf(resolve(projectDir, path), owner)}`;
  }

  function inShell(text: string): string {
    for (const [, path = ""] of text.matchAll(FROM_HOOK)) if (isFile(join(folder, path))) take(join(folder, path));
    return text
      .replaceAll(/(?<=^|[\s;&|("'])[\w.][\w./@+-]*(?=$|[\s;&|)"'])/g, (word, at: number) => {
        if (!/[./]/.test(word) || !isOwn(word)) return word;
        if (!/["']/.test(text.slice(0, at))) return `"$KIT_PLUGIN_DIR"/${fromPlugin(word)}`;
        throw refusal(`its shell line names the project's ${word}`, `Write it as "$CLAUDE_PROJECT_DIR"/${word}.`);
      })
      .replaceAll(FROM_PROJECT, (all, quote: string, path: string) =>
        isOwn(path) ? `\${KIT_PLUGIN_DIR}${quote}/${fromPlugin(path)}` : all,
      );
  }

  function inList(argument: string, index: number, command: string[]): string {
    if (isShellScript(command, index)) return inShell(argument);
    if (!content.imported && argument.startsWith("./") && isFile(join(folder, argument)))
      return `./${take(join(folder, argument))}`;
    if (index === 0 && basename(argument) === argument) {
      const found = findProgram(argument, projectDir);
      if (found === findProgram(argument) || !found || !isWithin(projectDir, found)) return argument;
      throw refusal(
        `its program ${argument} is the project's, and a plugin looks only on PATH`,
        `To run that of the project where the plugin runs, write \${CLAUDE_PROJECT_DIR}/${cargo.show(found)}.`,
      );
    }
    const path = argument.replace(/^\$\{CLAUDE_PROJECT_DIR\}\//, "");
    return isOwn(path) ? `./${fromHook(path)}` : argument;
  }

  const command = content.command.map(inList);
  // Such a file has a folder to itself.
  if (basename(file) === "hook.json" && folder !== projectDir && basename(folder) !== "hooks")
    for (const other of cargo.filesIn(folder, owner)) if (!seen.has(other)) carryLinked(other, owner, cargo);
  const place = cargo.placeOf(file, owner);
  cargo.files.set(place, { content: `${JSON.stringify({ ...content, $schema: undefined, command }, undefined, 2)}\n` });
  return place;
}

/** Unlike the project's data, such as its package.json, and the tools that it has installed. */
function isProjectScript(path: string, projectDir: string): boolean {
  const steps = relative(projectDir, path).split(sep);
  if (!isFile(path) || steps.some((step) => /^(?:node_modules|\.?venv)$/.test(step))) return false;
  if (!isWithin(projectDir, path)) return SCRIPT.test(path) && !/^(?:\/usr|\/bin|\/opt)\//.test(path);
  const isHooks = steps[0] === ".claude" && steps[1] === "hooks";
  return isHooks || (SCRIPT.test(path) && !/\.config\.\w+$/.test(path)) || (statSync(path).mode & 0o100) !== 0;
}

/** What a script loads. For JavaScript that is known. Any other is taken to need the files beside it that it names. */
function neededBy(script: string, owner: Owner, cargo: Cargo): string[] {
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
  const { imports, references, esm } = compileToCarry(script, text);
  const specifiers = [...imports, ...references.imports.map(({ specifier }) => specifier)];
  return specifiers.flatMap((specifier) => {
    if (specifier && isBuiltin(specifier)) return [];
    if (specifier?.startsWith(".")) return findImport(specifier, script, esm, cargo.kitDir);
    throw refusal(
      `its script ${cargo.show(script)} imports ${specifier ? `the package "${specifier}"` : "a computed name"}`,
      "Write it as a hook file, whose imports kit bundles.",
    );
  });
}
