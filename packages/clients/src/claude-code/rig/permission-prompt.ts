import { setTimeout as sleep } from "node:timers/promises";
import type { Terminal } from "../../common/rig/terminal.ts";

const DOWN = "\x1b[B";
const REPEAT_KEY_MS = 1000;
/** The client takes an answer that comes in a prompt's first moments for an accident, and ignores it. */
const TOO_SOON_MS = 500;

/** The dialog is drawn last, below a rule, and offers a numbered Yes and No. */
function readPrompt(screen: string) {
  const text = screen.split(/^─+$/m).at(-1)!.trim();
  const choices = text.slice(Math.max(0, text.search(/^[ ❯]*1\. Yes\b(?![^]*^[ ❯]*1\. Yes\b)/m)));
  const [selected, yes, no] = [/^ *❯ (\d)\. /m, /^[ ❯]*(\d)\. Yes\b/m, /^[ ❯]*(\d)\. No\b/m].map(
    (pattern) => pattern.exec(choices)?.[1],
  );
  return selected && yes && no ? { text, selected, yes, no } : undefined;
}

export async function waitForPermission(terminal: Terminal): Promise<string> {
  return (await terminal.until("a permission prompt", readPrompt)).text;
}

export async function answerPermission(terminal: Terminal, choice: "yes" | "no"): Promise<string> {
  const prompt = await terminal.until("a permission prompt", readPrompt);
  // A prompt is drawn before it takes keys, and the next one may look the same. So move its pointer first:
  // that shows when it takes keys, and tells it from the next.
  const moved = (screen: string) => ![undefined, prompt.selected].includes(readPrompt(screen)?.selected);
  let pressed = -Infinity;
  await terminal.until("the permission prompt to take keys", (screen) => {
    if (moved(screen)) return true;
    if (performance.now() - pressed < REPEAT_KEY_MS) return false;
    terminal.type(DOWN);
    pressed = performance.now();
    return false;
  });
  await sleep(TOO_SOON_MS);
  terminal.type(prompt[choice]);
  await terminal.until("the permission prompt to close", (screen) => !moved(screen));
  return prompt.text;
}
