import { attempt, isRecord, type JsonObject, KitError, parseObject } from "@kit/shared";

/** An objection in a script's output, however it was spelled. */
export interface Refusal {
  asks: boolean;
  reason?: string;
  interrupts: boolean;
}

const DECISION_KEY = /^(?:permission_?decision|decision|behaviou?r)$/i;
const REASON_KEYS = [/^permission_?decision_?reason$/i, /^reason$/i, /^message$/i];
const NESTING_KEY = /^(?:hook_?specific_?output|decision)$/i;
const REFUSING = /^(?:deny|denied|block|blocked|reject|ask)$/i;
const REFUSING_TEXT = /(?:decision|behaviou?r)["']?\s*:\s*["']?(?:deny|block|ask)\b|["']continue["']\s*:\s*false/i;

/**
 * The replies to a client in what a script printed. Among other lines only an objection counts, since those lines may
 * quote a file or the model. Throws on an objection that is not JSON.
 */
export function clientReplies(stdout: string, refusable: boolean): JsonObject[] {
  const whole = attempt((): unknown => JSON.parse(stdout.trim()));
  if (whole !== undefined) return isRecord(whole) && isReply(whole) ? [whole] : [];
  if (!refusable) return [];
  return objectsIn(stdout.replaceAll(/^ *```[^]*?^ *```/gm, "")).flatMap((text) => {
    const output = parseObject(text);
    if (output) return refusalIn(output) || output.continue === false ? [output] : [];
    if (!REFUSING_TEXT.test(text)) return [];
    throw new KitError("hook", `it printed a refusal that is not valid JSON: ${text.trim().slice(0, 500)}`);
  });
}

/** The strongest objection in a reply. Clients ignore one with a slip in it, which its author never means. */
export function refusalIn(output: JsonObject): Refusal | undefined {
  const fields = fieldsOf(output);
  const words = fields.flatMap(([key, value]) =>
    DECISION_KEY.test(key) && typeof value === "string" && REFUSING.test(value) ? value.toLowerCase() : [],
  );
  if (words.length === 0) return undefined;
  const [reason] = REASON_KEYS.flatMap((pattern) =>
    fields.flatMap(([key, value]) => (pattern.test(key) && value ? [value] : [])),
  );
  return {
    asks: words.every((word) => word === "ask"),
    reason: typeof reason === "string" ? reason : JSON.stringify(reason),
    interrupts: fields.some(([key, value]) => key === "interrupt" && value === true),
  };
}

function fieldsOf(output: JsonObject): [string, unknown][] {
  return Object.entries(output).flatMap(([key, value]): [string, unknown][] =>
    NESTING_KEY.test(key) && isRecord(value) ? fieldsOf(value) : [[key, value]],
  );
}

/** Tells a reply from a tool's own report, which may have a `reason` or a `decision` too. */
function isReply(output: JsonObject): boolean {
  const { decision, reason: _reason, ...others } = output;
  if (Object.values(others).every((value) => value === null) && (decision ?? "allow") === "allow")
    return "decision" in output || !output.reason;
  return (
    decision === "approve" ||
    isRecord(output.hookSpecificOutput) ||
    [output.continue, output.suppressOutput].some((value) => typeof value === "boolean") ||
    [output.systemMessage, output.terminalSequence].some((value) => typeof value === "string") ||
    refusalIn(output) !== undefined
  );
}

/** The outermost texts in braces that reach the end of a line, and one that is never closed. */
function objectsIn(text: string): string[] {
  const found: string[] = [];
  const opening = /\{\s*(?:["']|\w+\s*:)/g;
  const token = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;
  const lineEnd = /[ \t]*(?:[\r\n{]|$)/y;
  for (let start; (start = opening.exec(text)?.index) !== undefined;) {
    token.lastIndex = start;
    let depth = 0;
    do {
      const [next] = token.exec(text) ?? [];
      if (!next) return [...found, text.slice(start)];
      depth += next === "{" ? 1 : next === "}" ? -1 : 0;
    } while (depth > 0);
    opening.lastIndex = lineEnd.lastIndex = token.lastIndex;
    const object = text.slice(start, token.lastIndex);
    if (lineEnd.test(text) || object.includes("\n")) found.push(object);
  }
  return found;
}
