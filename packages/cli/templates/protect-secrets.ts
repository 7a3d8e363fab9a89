import { existsSync } from "node:fs";
import { relative } from "node:path";
import {
  credentialWrites,
  type FileRead,
  fileReads,
  findSecretRead,
  type FoundRead,
  isSecretFile,
  mayHoldCredential,
  mentionedFiles,
  pathMatcher,
  projectPaths,
  resolvePath,
  shellCommands,
} from "@kit/effects";
import { ask, block, defineHook, deny, option } from "@kit/runtime";

/** What must not become of a secret file, and what to do instead. */
const HARMS: Partial<Record<FileRead["fate"], [harm: string, cure: string]>> = {
  printed: ["show", "Let a program use it without printing it, or ask the user for what you need to know."],
  sent: ["send", "Leave it out, or ask the user to send it."],
  staged: ["commit", "Add it to .gitignore, and stage the other files by name."],
};

export default defineHook({
  description: "Keep secret files and credentials out of the conversation, uploads and git",
  on: ["PreToolUse", "PreSkillShellCommand", "UserPromptSubmit"],
  tools: /^(?:Read|Grep|WebFetch|Bash|PowerShell|Monitor|Write|Edit|NotebookEdit|apply_patch|mcp__.*)$/,
  onFailure: "block",
  accepts: { add: option.strings([]), exempt: option.strings([]) },
  async run(event, { projectDir, options }) {
    const [isAdded, isExempt] = [matcher(options.add, projectDir), matcher(options.exempt, projectDir)];
    const isSecret = (path: string) => (isSecretFile(path) || isAdded(path)) && !isExempt(path);

    if (event.hook_event_name === "UserPromptSubmit") {
      const attached = findSecretRead(mentionedFiles(event), isSecret);
      if (attached)
        return block(`The prompt would attach ${attached.path}, which holds secrets. Name it without the @.`);
      const found = mayHoldCredential(event.prompt) ? await findCredential(event.prompt) : undefined;
      const cure = "Put it in a file that git ignores, such as .env, and give the variable's name instead.";
      return found && block(`Line ${found.line} of the prompt holds a credential (${found.kind}). ${cure}`);
    }

    const reads = fileReads(event);
    const leak = findSecretRead(
      reads.filter(({ fate }) => HARMS[fate]),
      isSecret,
    );
    if (leak && !leak.unsure) return deny(explain(leak));
    for (const { path, text, before } of credentialWrites(event, reads, projectDir)) {
      const found = isExempt(path) ? undefined : await findCredential(text, { path, before });
      const cure =
        "Read it from an environment variable, or from a file that git ignores. In an example, write a placeholder.";
      if (found)
        return deny(`This would write a credential (${found.kind}) to ${path}, which git would track. ${cure}`);
    }
    if (leak) return ask(`${leak.path} is too big to check for secret files. Name a smaller folder.`);
    if (!shellCommands(event).some(({ unknown }) => unknown === "syntax")) return undefined;
    const words = String((event.tool_input as { command?: unknown }).command).match(/(?<![\w$.])[\w.~/\\-]+/g) ?? [];
    const risked = words.map((word) => resolvePath(event.cwd, word)).find((path) => isSecret(path) && existsSync(path));
    return risked ? ask(`It cannot be told what this does with ${risked}, which holds secrets.`) : undefined;
  },
});

function explain({ path, read }: FoundRead): string {
  const [harm, usual] = HARMS[read.fate] ?? [];
  const cures = [
    read.fate === "printed" &&
      read.folder &&
      "Leave that file out, name a narrower folder, or list only the files that match.",
    read.fate === "printed" &&
      /[\\/.]env[^\\/]*$/.test(path) &&
      "For the names alone, read .env.example or run `cut -s -d= -f1` on the file.",
    usual,
  ];
  return `This would ${harm} secrets from ${path}. ${cures.filter(Boolean).join(" ")}`;
}

/** The rules are loaded only for a text that may hold a credential. */
async function findCredential(text: string, file?: { path: string; before: string }) {
  return (await import("@kit/effects/credentials")).findCredential(text, file);
}

/** Gitignore-style patterns. They start at the project, or with `~/` at the home folder. */
function matcher(patterns: readonly string[], projectDir: string): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const [matches, inProject] = [pathMatcher(patterns), projectPaths(projectDir)];
  const home = process.getBuiltinModule("node:os").homedir();
  const fromHome = (path: string) => `~/${relative(home, path)}`.replaceAll("\\", "/").replaceAll("../", "_/");
  const inHome = pathMatcher(patterns.filter((pattern) => /^!?~\//.test(pattern)));
  return (path) => matches(inProject(path) ?? fromHome(path)) || inHome(fromHome(path));
}
