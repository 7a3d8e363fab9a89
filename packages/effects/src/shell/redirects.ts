import type { Redirection } from "unbash";
import type { Analysis, Scope, Stream } from "./analysis.ts";
import { Expander } from "./expand.ts";
import type { Place } from "./state.ts";
import type { ShellRedirect, ShellWord } from "./types.ts";
import { literal, resolveWord, sourcesOf, toWord } from "./word.ts";

export function expandRedirect(node: Redirection, expander: Expander): ShellRedirect {
  const { operator, descriptor: given } = node;
  const numbered = given?.type === "FileDescriptor" ? given.value : undefined;
  const descriptor = given ? numbered : operator.startsWith("<") ? 0 : 1;
  if (node.type !== "Redirect") {
    const text =
      node.type === "HereDoc"
        ? expander.heredoc(node)
        : [...(node.target ? expander.value(node.target) : []), literal("\n")];
    return { operator, descriptor, target: undefined, writes: false, heredoc: toWord(text) };
  }
  const target = node.target && expander.words(node.target)[0];
  const duplicates = operator === ">&" && /^(?:\d+-?|-)$/.test(target?.text ?? "");
  const writes = operator.includes(">") && target !== undefined && !duplicates && !pipeOf(target);
  return { operator, descriptor, target, writes };
}

const pipeOf = ({ parts: [part] }: ShellWord) => part && Expander.pipes.get(part);

/** A file's key in `Analysis.files`: its absolute path or, if that is unknown, the word as it was written. */
export const fileKey = (file: ShellWord, cwd: string | undefined): string => resolveWord(file, cwd) ?? file.text;

export const isStdin = ({ text }: ShellWord): boolean => ["-", "/dev/stdin", "/dev/fd/0"].includes(text);

/** What a file holds, if it is a `<(…)`, stdin, or was written earlier in the line. */
export function contentOf(
  analysis: Analysis,
  file: ShellWord,
  cwd: string | undefined,
  scope: Scope,
): Stream | undefined {
  if (isStdin(file)) return scope.stdin;
  return pipeOf(file) ?? analysis.files.get(fileKey(file, cwd));
}

/** The scope inside a command's redirects. */
export function redirected(
  analysis: Analysis,
  redirects: ShellRedirect[],
  { cwd, possibleCwds }: Place,
  scope: Scope,
): Scope {
  let { stdin, stdinReplaced, stdout, source, sink } = scope;
  const cwds = cwd ? [cwd] : possibleCwds;
  for (const { descriptor, heredoc, target, operator, writes } of redirects) {
    if (descriptor === 1) stdout = [];
    // Another descriptor, such as stderr, is taken to lead out of the line.
    if (descriptor === 1 && target && !/^(?:1|\/dev\/stdout|\/dev\/fd\/(?:1|63))$/.test(target.text))
      sink = writes ? { file: target, cwds } : undefined;
    if (descriptor !== 0 || operator === "<&") continue;
    stdinReplaced = target?.text !== "/dev/tty" && (stdinReplaced || target?.text !== "/dev/stdin");
    if (!target || !isStdin(target)) source = target ? { file: target, cwds } : { heredoc };
    if (heredoc) stdin = { value: heredoc.parts, from: sourcesOf(heredoc.parts) };
    else stdin = target && contentOf(analysis, target, cwd, scope);
  }
  return redirects.length > 0 ? { ...scope, stdin, stdinReplaced, stdout, source, sink } : scope;
}

/** Remembers what went into a file, in case the line goes on to run it. */
export function recordWrite(analysis: Analysis, key: string, stream: Stream): void {
  if (!key.startsWith("/dev/")) analysis.files.set(key, stream);
}
