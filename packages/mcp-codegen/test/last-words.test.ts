import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LastWords } from "../src/sync/last-words.ts";

function shown(chunks: string[], env: Record<string, string> = {}) {
  const words = new LastWords();
  for (const chunk of chunks) words.add(chunk);
  return words.lines({ name: "s", variables: [], connection: { type: "stdio", command: "x", args: [], env } });
}

test("the last lines come as plain text, without stack frames", () => {
  const noise = Array.from({ length: 50_000 }, (_, index) => `line ${index}\n`);
  const lines = shown([...noise, "\u001B[31mError: no database\u001B[0m\u0007\r\n    at main (a.js:1:1)\n\n"]);
  expect(lines).toHaveLength(12);
  expect(lines.slice(-2)).toEqual(["line 49999", "Error: no database\\u{7}"]);
});

test("every value of env is hidden, however short, ordinary or long", () => {
  const env = { PIN: "42", MODE: "prod", PEM: "first half\nsecond half", QUOTED: 'a"b c/d' };
  const said = `42 of 1425 in prod\nsecond half\n${JSON.stringify(env.QUOTED)} ${encodeURIComponent(env.QUOTED)}\nBearer unknown1`;
  expect(shown([said], env)).toEqual([
    "[redacted] of 1425 in [redacted]",
    "[redacted]",
    '"[redacted]" [redacted]',
    "Bearer [redacted]",
  ]);
});

test("no part of a value shows, wherever the text is split, coloured or cut", async () => {
  const secret = "ZYXW-VUTS-RQPO";
  const property = fc.property(fc.nat(secret.length), fc.integer({ min: 32_740, max: 32_780 }), (at, length) => {
    const chunks = [secret.slice(0, at), "\u001B[1m", secret.slice(at), "\n", ".".repeat(length)];
    expect(shown(chunks, { VALUE: secret }).join("")).not.toMatch(/[O-Z]/);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
