import {
  commandPattern,
  matchesCommand,
  quoteCommand,
  remoteCommands,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  subcommands,
  toolCommand,
} from "@kit/effects";
import { ask, defineHook, deny, option } from "@kit/runtime";

const VERDICTS = { deny, ask };

const readRule = option.object({
  command: commandPattern,
  verdict(given = "deny"): keyof typeof VERDICTS {
    if (given === "deny" || given === "ask") return given;
    throw new TypeError(
      'it must be "deny" or "ask". No rule approves: to let some commands by, list them in "except".',
    );
  },
  reason: option.string("It is against a rule of this project."),
  except: (given) => option.strings([])(given).map(commandPattern),
});
type Rule = ReturnType<typeof readRule>;

function rules(given: unknown = []): Rule[] {
  if (!Array.isArray(given)) throw new TypeError('it must be a list, such as [{ "command": "npm publish" }].');
  return given.map((rule, at) => {
    try {
      return readRule(rule);
    } catch (error) {
      throw new TypeError(`rule ${at + 1}: ${(error as Error).message}`, { cause: error });
    }
  });
}

export default defineHook({
  description: "Denies, or asks about, the commands that your own rules name",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: SHELL_TOOLS,
  accepts: { rules },
  run(event, { options }) {
    const commands = shellCommands(event).flatMap((command) => [command, ...remoteCommands(command)]);
    for (const verdict of ["deny", "ask"] as const) {
      for (const rule of options.rules.filter((one) => one.verdict === verdict)) {
        const command = commands.find(
          (one) => fits(one, rule.command) && !rule.except.some((other) => fits(one, other)),
        );
        if (command)
          return VERDICTS[verdict](`${quoteCommand(command)} fits the rule "${rule.command}". ${rule.reason}`);
      }
    }
    const { command: line = "" } = event.tool_input as { command?: string };
    const rule = options.rules.find(
      ({ command }) => commands.some((one) => mayHide(one, command)) && mentions(line, command),
    );
    if (rule) return ask(`Part of this line cannot be read, and may fit the rule "${rule.command}". ${rule.reason}`);
  },
});

function fits(command: ShellCommand, pattern: string): boolean {
  return matchesCommand(command, pattern) || matchesCommand(toolCommand(command), pattern);
}

/** Whether what it runs is not known until then, or is the rule's program with a subcommand that is not. */
function mayHide(command: ShellCommand, pattern: string): boolean {
  if (command.unknown) return true;
  const [program = "", ...rest] = pattern.split(/\s+/);
  if (rest.length === 0 || !matchesCommand(command, program)) return false;
  const [first] = subcommands(command);
  return command.words.some(({ known, text }) => !known && text === first);
}

/** Whether a line holds each of a pattern's words and long flags, in any order and letter case. */
function mentions(line: string, pattern: string): boolean {
  const text = ` ${wordsOf(line)} `;
  const holds = (word: string) =>
    /^-\w{1,3}$/.test(word) || ` ${wordsOf(word)} `.split("*").every((piece) => text.includes(piece));
  return pattern.split(/\s+/).every((word) => word[0] === "!" || word.split("|").some(holds));
}

function wordsOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[^a-z\d*]+/g, " ")
    .trim();
}
