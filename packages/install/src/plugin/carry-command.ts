// A command hook's scripts travel with it. All else that its command names is found where the plugin runs.
import { statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { PLUGIN_FOLDER } from "@kit/clients/settings";
import { isShellScript } from "@kit/runtime/engine";
import { findProgram, isFile, isWithin, parseJson, readText } from "@kit/shared";
import { type Cargo, type Owner, refusal } from "./cargo.ts";
import { carryLinked } from "./carry-modules.ts";
import { FROM_PROJECT, neededBy, SCRIPT } from "./script-needs.ts";

const FROM_HOOK = /\$\{?KIT_HOOK_DIR\}?"?\/([\w./@+-]+)/g;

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
    const moved = text
      .replaceAll(/(?<=^|[\s;&|("'])[\w.][\w./@+-]*(?=$|[\s;&|)"'])/g, (word, at: number) => {
        if (!/[./]/.test(word) || !isOwn(word)) return word;
        if (!/["']/.test(text.slice(0, at))) return `"$KIT_PLUGIN_DIR"/${fromPlugin(word)}`;
        throw refusal(`its shell line names the project's ${word}`, `Write it as "$CLAUDE_PROJECT_DIR"/${word}.`);
      })
      .replaceAll(FROM_PROJECT, (all, quote: string, path: string) =>
        isOwn(path) ? `\${KIT_PLUGIN_DIR}${quote}/${fromPlugin(path)}` : all,
      );
    // A script that is not found is no refusal to a client, so the guard would stop in silence.
    const lost = /(?<!\/project)[\s"'/](\.\w+\/hooks\b[\w./-]*)/.exec(` ${moved}`)?.[1];
    if (lost)
      throw refusal(
        `its shell line names ${lost} in a way that kit cannot follow`,
        'Name each script in full, as in "$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh.',
      );
    return moved;
  }

  function inList(argument: string, index: number, command: string[]): string {
    if (isShellScript(command, index)) return inShell(argument);
    if (!content.imported && argument.startsWith("./") && isFile(join(folder, argument)))
      return `./${take(join(folder, argument))}`;
    if (index === 0 && basename(argument) === argument) {
      const found = findProgram(argument, projectDir);
      if (found === findProgram(argument) || !found || !isWithin(found, projectDir)) return argument;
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
  if (!isWithin(path, projectDir)) return SCRIPT.test(path) && !/^(?:\/usr|\/bin|\/opt)\//.test(path);
  const isHooks = steps[0] === ".claude" && steps[1] === "hooks";
  return isHooks || (SCRIPT.test(path) && !/\.config\.\w+$/.test(path)) || (statSync(path).mode & 0o100) !== 0;
}
