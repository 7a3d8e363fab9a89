import { join } from "node:path";
import { excludeFile, ignoredByGit, KitError } from "@kit/shared";
import { type Change, fileChange, readExact } from "../../common/settings/change.ts";
import type { ResidentServer, ServerRegistry } from "../../common/settings/contract.ts";
import { codexHome } from "../paths.ts";

const PROJECT_FILE = ".codex/config.toml";

function filesOf(projectDir: string): [project: string, user: string] {
  return [join(projectDir, PROJECT_FILE), join(codexHome(), "config.toml")];
}

function headerOf({ name }: ResidentServer): string {
  return `[mcp_servers.${name}]`;
}

/** A JSON string or list of strings is TOML too. */
function tableOf(server: ResidentServer): string[] {
  return [headerOf(server), `command = ${JSON.stringify(server.command)}`, `args = ${JSON.stringify(server.args)}`];
}

/** Codex has no local scope. A project file that git does not track serves as one; failing that, the user's own does. */
export const resident: ServerRegistry = {
  find: (server, projectDir) => filesOf(projectDir).find((file) => readExact(file)?.includes(headerOf(server))),
  add(server, projectDir) {
    if (resident.find(server, projectDir)) return [];
    const [own, users] = filesOf(projectDir);
    // A project file that exists and is not ignored is meant to be committed.
    const shared = readExact(own) !== undefined && !ignoredByGit([PROJECT_FILE], projectDir).includes(PROJECT_FILE);
    const file = shared ? users : own;
    if (/^\s*mcp_servers\s*=/m.test(readExact(file) ?? "")) {
      const problem = `${file} has mcp_servers as an inline table, which cannot be added to.`;
      throw new KitError("settings", `${problem} Write it as [mcp_servers.<name>] tables.`);
    }
    return [...(shared ? [] : ignoring(projectDir, withLines)), ...withLines(file, tableOf(server))];
  },
  remove(server, projectDir) {
    const file = resident.find(server, projectDir);
    if (!file) return [];
    const changes = withoutLines(file, tableOf(server));
    if (changes.length === 0)
      throw new KitError("settings", `${headerOf(server)} in ${file} has been edited. Remove that table by hand.`);
    return [...changes, ...(changes[0]?.action === "remove" ? ignoring(projectDir, withoutLines) : [])];
  },
};

function ignoring(projectDir: string, edit: typeof withLines): Change[] {
  const exclude = excludeFile(projectDir, PROJECT_FILE);
  return exclude ? edit(exclude.path, ["# kit resident", exclude.pattern]) : [];
}

/** The lines as text, with the line ends that the file uses. */
function asBlock(text: string, lines: readonly string[]): { eol: string; block: string } {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  return { eol, block: lines.join(eol) + eol };
}

function withLines(file: string, lines: readonly string[]): Change[] {
  const text = readExact(file) ?? "";
  const { eol, block } = asBlock(text, lines);
  return text.includes(block) ? [] : fileChange(file, text + (text && eol) + block);
}

function withoutLines(file: string, lines: readonly string[]): Change[] {
  const text = readExact(file) ?? "";
  const { eol, block } = asBlock(text, lines);
  const at = text.indexOf(block);
  const after = text.slice(at + block.length);
  // A key that someone added under kit's table would end up in the table above.
  if (at < 0 || (lines[0]?.startsWith("[") && /^[^[]*=/.test(after.replaceAll(/#.*/g, "")))) return [];
  const before = text.slice(0, at);
  return fileChange(file, (after || !before ? before + after : before.slice(0, -eol.length)) || undefined);
}
