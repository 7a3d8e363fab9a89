import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { checkoutDirOf } from "@kit/effects";
import { addContext, defineHook, excerpt, runProgram } from "@kit/runtime";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const PYTHON = /\.py$/;
const ANY = /./;

/** Which files, what to look for in a line, and what to tell the model. */
const PATTERNS: [RegExp, RegExp, string][] = [
  [ANY, /^(<{7}|>{7}) /, "a merge conflict marker"],
  [ANY, /(\/\/|\/\*|#) ?\.\.\. ?\(?(rest|existing|remaining)\b/i, "a placeholder where code should be"],
  [ANY, /(\/\/|\/\*|#) ?(TODO|FIXME|HACK)\b/, "unfinished work: finish it, or tell the user"],
  [
    ANY,
    /(password|secret|api_?key|token)["']? ?[:=] ?["'][\w+/=-]{16,}["']/i,
    "possibly a secret: read it from the environment",
  ],
  [SCRIPT, /\bconsole\.(log|debug)\(|\bdebugger;?\s*$/, "debugging output: remove it unless it is meant to stay"],
  [SCRIPT, /\b(it|test|describe)\.(only|skip)\(/, "a focused or skipped test"],
  [SCRIPT, /@ts-(ignore|nocheck)|eslint-disable/, "a silenced check: fix the cause"],
  [SCRIPT, /\bcatch ?(\(\w+\) ?)?\{ ?\}/, "an error is swallowed"],
  [/\.[cm]?tsx?$/, /(:|\bas) any(?=\s*([,;=)>[\]{}|]|$))/, "the type any: use a real type, or unknown"],
  [PYTHON, /\b(breakpoint|pdb\.set_trace)\(\)/, "a breakpoint"],
  [PYTHON, /\bexcept ?:/, "a bare except: name the exception"],
  [PYTHON, /# ?(type: ?ignore|noqa)\s*$/, "a silenced check: fix the cause"],
];

export default defineHook({
  description: "Point out leftovers and shortcuts in the lines that were just written",
  // Looking before the call as well shows what is new, whichever tool writes it.
  on: ["PreToolUse", "PostToolUse"],
  files: "ts tsx mts cts js jsx mjs cjs py go rs java kt rb php swift c cpp h cs sh"
    .split(" ")
    .map((ending) => `*.${ending}`),
  onFailure: "continue",
  accepts: {},
  async run(event, { files, changes, store, projectDir, signal, replay }) {
    // The files are no longer as that call left them.
    if (replay) return;
    const notes: string[] = [];
    for (const file of files) {
      const found = findings(file, existsSync(file) ? readFileSync(file, "utf8") : "");
      const seen = store.get(file) as string[] | undefined;
      store.set(
        file,
        found.map(({ id }) => id),
      );
      if (event.hook_event_name === "PreToolUse" || found.length === 0) continue;

      // A script's file had no look before it, and the person may have edited it since the last.
      const earlier = changes.find(({ path }) => path === file)?.before?.();
      const known = earlier === undefined ? seen : findings(file, earlier).map(({ id }) => id);
      const before = known ?? findings(file, await committed(file, signal)).map(({ id }) => id);
      // An edit that shows its new text rules out the rest of the file, even if the earlier look is missing.
      const { new_string: written } = event.tool_input as { new_string?: string };
      for (const { id, line, text, advice } of found) {
        if (before.includes(id)) before.splice(before.indexOf(id), 1);
        else if (known || (written?.includes(text) ?? true))
          notes.push(`${relative(checkoutDirOf(event.cwd ?? projectDir, projectDir), file)}:${line} ${advice}`);
      }
    }
    if (notes.length > 0) return addContext(`In what you just wrote:\n${excerpt(notes.join("\n"))}`);
  },
});

function findings(file: string, source: string) {
  const patterns = PATTERNS.filter(([names]) => names.test(file));
  return source.split(/\r?\n/).flatMap((content, index) =>
    patterns.flatMap(([, pattern, advice]) => {
      const text = pattern.exec(content)?.[0];
      if (!text) return [];
      // Hashed, because it is stored and the line may hold a secret.
      const id = createHash("sha256")
        .update(advice + content.trim())
        .digest("base64");
      return [{ id, line: index + 1, text, advice }];
    }),
  );
}

async function committed(file: string, signal: AbortSignal): Promise<string> {
  const shown = runProgram(["git", "cat-file", "blob", `HEAD:./${basename(file)}`], { cwd: dirname(file), signal });
  return shown.then(({ stdout }) => stdout).catch(() => "");
}
