import { existsSync } from "node:fs";
import { basename, extname, isAbsolute, join, resolve } from "node:path";
import { readJsonObject } from "@kit/clients/settings";
import { expectSoundScript, findProgram, isProgram, KitError, messageOf, readText, withoutBom } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { type Candidate, copyPath, itemsOf, refuseUnmatched, storedPath } from "./candidate.ts";
import { commandFileChange, specsOfCommand } from "./command-hooks.ts";
import type { Context } from "./context.ts";

const JAVASCRIPT = /^\.[cm]?[jt]sx?$/i;
const INTERPRETERS: Record<string, string> = {
  ".py": "python3",
  ".sh": "sh",
  ".bash": "bash",
  ".rb": "ruby",
  ".pl": "perl",
  ".php": "php",
  ".ps1": "pwsh",
};

/** Whether a file is a program that answers events by itself, and not one that kit loads. */
export function isScript(path: string): boolean {
  const extension = extname(path).toLowerCase();
  if (extension === ".json") return false;
  const text = readText(path) ?? "";
  const isHookFile = /\bexport\s+default\b|\bexports\b|\brunHook\b|["']@kit\//.test(text);
  // JavaScript that does not read stdin is probably a broken hook file, and loading it gives a better error.
  const readsStdin = /\bstdin\b|readFileSync\(0\b/.test(text);
  return JAVASCRIPT.test(extension) ? !isHookFile && readsStdin : !isHookFile || extension in INTERPRETERS;
}

/** A command hook that runs a script. `file` is the script's path as a config would hold it. */
export function fromScript(
  path: string,
  file: string,
  given: Omit<HookEntry, "name"> & { name?: string; tools?: string },
  context: Context,
): Candidate {
  const { scope, setup } = context;
  const name =
    given.name ??
    basename(path, extname(path))
      .replaceAll(/[^\w-]+/g, "-")
      .replace(/^[-_]+/, "");
  const json = scope === "local" ? join(copyPath(name, "", context), "hook.json") : copyPath(name, ".json", context);
  const script = scope === "user" || isAbsolute(file) ? resolve(setup.dir, file) : `\${CLAUDE_PROJECT_DIR}/${file}`;
  const command = [...interpreterOf(path, context), script];

  // Installing it again keeps what was given before, and what the user has added to the file.
  const before = readJsonObject(json);
  if (existsSync(json) && !(Array.isArray(before.command) && before.command.includes(script)))
    throw new KitError("usage", `${json} already exists, and does not run ${path}. Pass --name <another>.`);
  const events = given.on ?? before.events;
  if (!events)
    throw new KitError("usage", `${path} is a script, so name the events to run it on, such as: --on PreToolUse`);
  const content = { ...before, command, events, matcher: given.tools ?? before.matcher };

  const stored = storedPath(json, context);
  const earlier = itemsOf(context).find((one) => one.file === stored);
  const item = { name, file: stored, clients: given.clients ?? earlier?.clients, options: given.options };
  try {
    const specs = specsOfCommand(content, json, name).map((spec) => ({
      ...spec,
      name,
      clients: item.clients ?? spec.clients,
    }));
    refuseUnmatched(specs, path);
    return { item, specs, files: () => ({ changes: commandFileChange(json, content, scope) }) };
  } catch (error) {
    if (messageOf(error).startsWith(path)) throw error;
    const cause = messageOf(error).replace('"events"', "--on").replace('"matcher"', "--tools");
    throw new KitError("usage", `${path} was not installed: ${cause}`);
  }
}

/** The words that go before the script. They are named here, since a clone may lose the script's right to run. */
function interpreterOf(path: string, { scope, projectDir }: Context): string[] {
  const refusal = (why: string): KitError => new KitError("usage", `${path} ${why}`);
  const text = withoutBom(readText(path) ?? "");
  const extension = extname(path).toLowerCase();
  const shebang = /^#![^\n]*/.exec(text)?.[0];
  const named = shebang?.replace(/^#!\s*(?:\S*\/env\s+(?:-S\s*)?(?![^\s=]*=|-))?/, "").trim();
  const [first, ...flags] = named
    ? named.split(/\s+/)
    : [JAVASCRIPT.test(extension) ? "node" : (INTERPRETERS[extension] ?? "")];
  if (shebang?.endsWith("\r") || (first !== "pwsh" && first?.endsWith("sh") && text.includes("\r\n")))
    throw refusal("has Windows line ends (CRLF), with which it cannot run. Save it with LF.");
  expectSoundScript(first ?? "", path);
  if (!first) {
    if (isProgram(path)) return [];
    throw refusal("is neither a hook file nor a program. Give it a first line such as #!/usr/bin/env python3");
  }
  // A teammate has the system's folders, but not this machine's others.
  const program = scope === "project" && !/^(?:\/usr)?\/bin\//.test(first) ? basename(first) : first;
  if ((isAbsolute(program) && isProgram(program)) || findProgram(program, scope === "user" ? undefined : projectDir))
    return [program, ...flags];
  throw refusal(`needs ${program}, which was not found. Install it, or name another in the script's first line.`);
}
