// Two of zsh's forms that Bash reads as something harmless, and that nobody means as Bash.
import type { Command, Word } from "unbash";

/** In `>! file` and `>!file`, the `!` is part of the operator. */
export function withForcedRedirects(node: Command): Command {
  let { name, args } = node;
  const redirects = node.redirects.map((redirect) => {
    if (redirect.type !== "Redirect" || !redirect.operator.includes(">") || redirect.target?.text[0] !== "!")
      return redirect;
    const { target } = redirect;
    if (target.text !== "!") return { ...redirect, target: withoutMark(target) };
    const file = [name, ...args].find((arg) => arg && arg.pos > target.pos);
    if (file?.type !== "Word") return redirect;
    args = args.filter((arg) => arg !== file);
    if (file === name) [name, args] = [args[0]?.type === "Word" ? args[0] : undefined, args.slice(1)];
    return { ...redirect, target: file };
  });
  return { ...node, name, prefix: node.prefix, args, redirects };
}

function withoutMark(word: Word): Word {
  const [first, ...rest] = word.parts ?? [];
  if (first && first.type !== "Literal") return word;
  const parts = first && [{ ...first, text: first.text.slice(1), value: first.value.slice(1) }, ...rest];
  return { ...word, text: word.text.slice(1), parts };
}

/**
 * The plain patterns that a pattern's end such as `*(D)` or `*(.N)` stands for. Undefined unless it has qualifiers that
 * keep all files or all folders.
 */
export function unqualified(pattern: string, startsName: boolean): string[] | undefined {
  const qualifiers = /^\*\((?:#q)?((?:[DN./-]|\^[/.@]|[oO][nNmL])+)\)$/.exec(pattern)?.[1];
  if (!qualifiers) return undefined;
  return qualifiers.includes("D") && startsName ? ["*", ".[!.]*"] : ["*"];
}
