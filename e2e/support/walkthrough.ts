// Follows a page of the guide as its reader would: saves the files that it shows, and types its commands in a terminal.
import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runInTerminal } from "../../packages/clients/src/common/rig/terminal.ts";
import type { Project } from "../../test-support/project.ts";

const STEP = /^<!-- The agent runs: (?<call>.*) -->$|^```(?<language>\w+)\n(?<body>[^]*?)^```$/gm;
const NAMED_FILE = /^(?:\/\/|#) (\.claude\/\S+)/;
const QUESTION = /\? \[y\/n[^\]]*\]/gi;

/** What differs from one run to the next: dates, durations, and the ids of sessions and checkpoints. */
const VARYING = /(?:\b\w{5,8} +)?\d{4}-\d\d-\d\d [\d:]{8}|[\d.]+ ms|\b[\da-f]{8}\b|(?<=back: kit undo )\w+/g;

/** The text without what varies, and without white space, since lines wrap and columns move. */
export function steady(text: string) {
  return text.replaceAll(VARYING, "#").replaceAll(/\s+/g, "");
}

/** Whether the output is what a page shows, where `…` stands for any text. */
export function isShownBy(output: string, shown: string) {
  const parts = shown.split("…").map((part) => steady(part).replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`).test(steady(output));
}

/** A shell in the project, with `kit` on its PATH. */
export class Shell {
  readonly #project: Project;
  readonly #bin: string;
  cwd: string;

  constructor(project: Project) {
    this.#project = project;
    this.#bin = join(project.root, "bin");
    this.cwd = project.dir;
    mkdirSync(this.#bin);
    symlinkSync(project.kitBin, join(this.#bin, "kit"));
  }

  /** Runs a line, answers its questions in turn, and gives the screen with the paths that the guide uses. */
  async type(line: string, answers: string[] = []) {
    const { dir, home, env } = this.#project;
    const command = {
      label: line,
      bin: "sh",
      args: ["-c", `${line}\necho "ended in $PWD."`],
      cwd: this.cwd,
      env: { ...env, PATH: `${this.#bin}${delimiter}${env.PATH}` },
      timeoutMs: 60_000,
      installHint: "",
    };
    const ending = /\s*ended in (.*)\.$/;
    const screen = await runInTerminal(command, async (terminal) => {
      for (const [index, answer] of answers.entries()) {
        await terminal.until("a question", (shown) => (shown.match(QUESTION)?.length ?? 0) > index);
        terminal.type(`${answer}\r`);
      }
      this.cwd = await terminal.until("it to end", (shown) => ending.exec(shown)?.[1]);
    });
    return screen.replace(ending, "").replaceAll(dir, "/home/you/shop").replaceAll(home, "/home/you");
  }
}

/** Does each step of the page, starting at the project's root. Gives the commands that print other than it shows. */
export async function follow(page: string, project: Project, shell: Shell) {
  const wrong: { line: string; output: string; shown: string }[] = [];
  shell.cwd = project.dir;
  for (const { groups } of page.matchAll(STEP)) {
    const { call, language, body = "" } = groups!;
    const file = NAMED_FILE.exec(body)?.[1];
    if (file) project.write({ [join(shell.cwd, file)]: body });
    if (call) {
      const script = [{ tool: "Bash", input: { command: call } }];
      await project.claude({ cwd: shell.cwd, args: ["--allowedTools", "Bash"], script });
    }
    if (language !== "console") continue;
    for (const step of body.split(/^\$ /m).slice(1)) {
      const [line = "", ...lines] = step.split("\n");
      const shown = lines.join("\n");
      const output = await shell.type(line, shown.match(/(?<=\? \[y\/n.*\] )\w+$/gim) ?? []);
      if (!isShownBy(output, shown)) wrong.push({ line, output, shown });
    }
  }
  return wrong;
}
