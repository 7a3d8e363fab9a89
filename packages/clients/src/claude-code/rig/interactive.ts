import { readFileSync } from "node:fs";
import { parseEvents } from "../../common/rig/output.ts";
import { runInTerminal, type Terminal } from "../../common/rig/terminal.ts";
import { collectModelText, collectToolResults, type ClaudeStreamEvent } from "./conversation.ts";
import { skipFirstRun } from "./first-run.ts";
import { answerPermission, waitForPermission } from "./permission-prompt.ts";
import { transcriptsIn, withScriptedModel, type ClaudeRun, type RunClaudeOptions } from "./run-claude.ts";

/** Claude Code as a person sees it. A wait fails, showing the screen, when the client exits or the run's time is up. */
export interface ClaudeTerminal {
  /** The text that is shown now. */
  screen(): string;
  /** The desktop notifications that the terminal has been asked to show (OSC 9), oldest first. */
  notifications: readonly string[];
  /** Waits until the screen shows this, and gives the screen. A string matches wherever its lines wrap. */
  waitFor(text: string | RegExp): Promise<string>;
  /** Waits for a permission prompt, and gives its text alone. */
  waitForPermission(): Promise<string>;
  /** Waits for a permission prompt, answers it, and gives its text. "no" also ends the model's turn. */
  answer(choice: "yes" | "no"): Promise<string>;
  /** Enters the next prompt, or a slash command. */
  submit(prompt: string): Promise<void>;
  /** Sends keys as they are, such as `"\r"` for Enter and `"\x1b"` for Escape. */
  type(keys: string): void;
}

/** What happened in one interactive run of Claude Code. */
export interface InteractiveClaudeRun extends Omit<ClaudeRun, "events" | "exitCode" | "stderr"> {
  /** What was shown last, before the client was ended. */
  screen: string;
}

/**
 * Runs the real Claude Code in a pseudo-terminal, against a scripted model, until `use` returns or throws.
 *
 * @example
 * const run = await runClaudeInteractive({ cwd: project, script }, async (terminal) => {
 *   expect(await terminal.answer("yes")).toContain("npm publish");
 *   await terminal.waitFor("Done.");
 * });
 */
export function runClaudeInteractive(
  options: RunClaudeOptions,
  use: (terminal: ClaudeTerminal) => Promise<unknown>,
): Promise<InteractiveClaudeRun> {
  return withScriptedModel(options, async (command, { requests, home, prompt }) => {
    skipFirstRun(command, home);
    const screen = await runInTerminal(
      {
        ...command,
        // In a terminal the client would start in auto mode, where a model answers in the person's place.
        args: ["--permission-mode", "default", ...command.args, "--", prompt],
        env: { CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1", ...command.env },
      },
      (terminal) => use(claudeTerminal(terminal)),
    );
    const transcriptPaths = transcriptsIn(home);
    // The model is not sent the result of a call that the person refused, but the transcript has it.
    const records = transcriptPaths.flatMap((path) => parseEvents<ClaudeStreamEvent>(readFileSync(path, "utf8")));
    return {
      toolResults: collectToolResults(requests, records),
      modelSaw: collectModelText(requests),
      requests,
      screen,
      transcriptPaths,
      home,
    };
  });
}

/** The box for the next prompt, between two rules. */
const INPUT_BOX = /^─+.*\n❯(.*(?:\n .*)*)\n─+$/m;

function claudeTerminal(terminal: Terminal): ClaudeTerminal {
  const input = (screen: string) => INPUT_BOX.exec(screen)?.[1];
  return {
    screen: terminal.screen,
    notifications: terminal.notifications,
    type: terminal.type,
    waitFor(text) {
      const shows = (screen: string) =>
        typeof text === "string" ? unwrapped(screen).includes(unwrapped(text)) : screen.search(text) >= 0;
      return terminal.until(typeof text === "string" ? `"${text}"` : `${text}`, (screen) => shows(screen) && screen);
    },
    waitForPermission: () => waitForPermission(terminal),
    answer: (choice) => answerPermission(terminal, choice),
    async submit(prompt) {
      const empty = input(await terminal.until("the input box", (screen) => INPUT_BOX.test(screen) && screen));
      // Pasted, since a typed line break would submit half of it.
      terminal.type(`\x1b[200~${prompt}\x1b[201~`);
      const filled = await terminal.until("the prompt to appear", (screen) => input(screen) !== empty && input(screen));
      terminal.type("\r");
      await terminal.until("the prompt to be taken", (screen) => input(screen) !== filled);
    },
  };
}

/** Without white space, and the bar that the client draws beside a quotation. */
function unwrapped(text: string): string {
  return text.replace(/[\s│▎]+/g, "");
}
