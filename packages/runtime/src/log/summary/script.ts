import { describeCommand, type ScriptContext } from "./command.ts";
import { within } from "./known.ts";
import { type Command, tokenize } from "./tokenize.ts";
import { isIn, MARK, SUBCOMMANDS } from "./vocabulary.ts";

/** Of a longer script, only this many commands at the end can be shown. */
const MAX_COMMANDS = 5000;
/** Room is always kept for this many commands. */
const FEW = 3;
const MAX_NESTING = 4;

/** A shell line's harmless words, in about `room` characters. */
export function describeScript(
  script: string | Command[],
  context: Omit<ScriptContext, "nested">,
  room: number,
): string {
  if (context.depth > MAX_NESTING || room <= 0) return MARK;
  const commands = typeof script === "string" ? tokenize(script, context.powershell) : script;
  const folders: string[] = [];
  let { folder } = context;
  for (const { words } of commands) {
    folders.push(folder);
    if (words[0]?.text === "cd" && words[1] && folder.length < 1000) folder = within(folder, words[1].text);
  }

  const shown: string[] = [];
  const share = Math.floor(room / Math.min(commands.length, FEW)) - 6;
  let left = room;
  for (const index of commands.length > FEW ? byInterest(commands, context.reason) : commands.keys()) {
    const { words, end } = commands[index]!;
    const nested: ScriptContext["nested"] = (inner, at) =>
      describeScript(inner, { ...at, depth: context.depth + 1 }, share - 20);
    const text = cut(describeCommand(words, { ...context, folder: folders[index]!, nested }), share);
    const ended = end === ";" ? `${text};` : `${text} ${end}`.trim();
    // A command with no shown neighbour also needs room for a mark beside it.
    left -= ended.length + (index - 1 in shown || index + 1 in shown ? 1 : 3);
    if (left < 0) break;
    shown[index] = ended;
  }

  let line = "";
  for (let index = 0; index < commands.length; index++) {
    if (index in shown) line += ` ${shown[index]}`;
    else if (index === 0 || index - 1 in shown) line += ` ${MARK}`;
  }
  return line.slice(1, line.endsWith(";") ? -1 : undefined);
}

/** The commands' indexes, most worth showing first: those that the hooks quote, the last few, then the rarest kinds. */
function byInterest(commands: readonly Command[], reason: string): number[] {
  const first = Math.max(0, commands.length - MAX_COMMANDS);
  const quoted = new Set(['"', "'", "`", "\n"].reduce((text, char) => text.replaceAll(char, " "), reason).split(" "));
  const uses = new Map<string, number>();
  const ranked = commands.slice(first).map(({ words }, offset) => {
    const index = first + offset;
    const second = words[1]?.text ?? "";
    const kind = `${words[0]?.text} ${second[0] === "-" || isIn(SUBCOMMANDS, second) ? second : ""}`;
    uses.set(kind, (uses.get(kind) ?? 0) + 1);
    const matches = words.filter(({ text }) => text && quoted.has(text)).length;
    // A single matching word in a longer command is probably a coincidence.
    const quotes = matches > 1 || matches === words.length ? matches : 0;
    return { index, kind, weight: quotes * 2 + (index >= commands.length - FEW ? 1 : 0) };
  });
  return ranked
    .sort((a, b) => b.weight - a.weight || uses.get(a.kind)! - uses.get(b.kind)! || b.index - a.index)
    .map(({ index }) => index);
}

export function cut(text: string, maxLength: number): string {
  return text.length > maxLength ? text.slice(0, Math.max(0, maxLength - 1)) + MARK : text;
}
