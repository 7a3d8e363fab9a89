import { createInterface } from "node:readline/promises";
import type { RepositoryPreview } from "@kit/install";
import { KitError } from "@kit/shared";

/** Shows what a repository would install, and asks the user to agree unless `skipQuestion` is set. */
export async function confirmRepository(preview: RepositoryPreview, skipQuestion: boolean): Promise<boolean> {
  process.stderr.write(describe(preview));
  return skipQuestion || askToAgree("It will run with your permissions. Install it?", "install this");
}

/** Asks a question whose default is no. `purpose` finishes "To …" in the error for when there is no terminal. */
export async function askToAgree(question: string, purpose: string): Promise<boolean> {
  if (!hasTerminal())
    throw new KitError("usage", `There is no terminal to ask on. To ${purpose}, run the command again with --yes.`);
  return isYes(await askLine(`${question} [y/N]`));
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

export function isYes(answer = ""): boolean {
  return /^y(?:es)?$/i.test(answer);
}

/** The line that the user types. Unset if they leave with Ctrl-C or Ctrl-D. */
export async function askLine(question: string): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  const asked = terminal.question(`${question} `).catch(() => undefined);
  const answer = await Promise.race([asked, closed]);
  terminal.close();
  return answer?.trim();
}

function describe({ url, commit, folder, hook, entry, dependencies, files }: RepositoryPreview): string {
  const only = hook.tools ?? hook.match;
  const rows = [
    ["Hook", hook.name + (hook.description ? `: ${hook.description.slice(0, 200)}` : "")],
    ["From", url],
    ["Commit", commit],
    ["Into", folder],
    ...files.map(({ path, size, executable }, index) => [
      index === 0 ? "Files" : "",
      `${path} (${size} bytes${executable ? ", executable" : ""})`,
    ]),
    // Last, so that a long list of files cannot scroll them away.
    ...(hook.command
      ? [
          ["Events", hook.on.join(", ") + (only ? ` for ${JSON.stringify(only)}` : "")],
          ["Runs", JSON.stringify(hook.command)],
        ]
      : [
          ["Needs", dependencies.join(", ") || "no package"],
          ["Events", "any that its code names"],
          ["Runs", `${entry}, starting with this install`],
        ]),
  ];
  return rows.map(([label = "", text = ""]) => `${label.padEnd(8)}${spelledOut(text)}\n`).join("");
}

/** Escapes control and invisible characters, so that a repository's text cannot fake a row or hide part of one. */
export function spelledOut(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
