import * as fc from "fast-check";
import { expect, test } from "vitest";
import { roughMatcher } from "../src/name-filter.ts";
import { pathMatcher } from "../src/patterns.ts";

const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
const NAMES = ["a", "B", "b", ".", "/", " ", "é", "e\u0301", "É", "σ", "ς"];

test("it rules out no path that the patterns match", async () => {
  const patterns = fc.array(textOf(...NAMES, "*", "**", "?", "!", "[ab]", "\\ "), { minLength: 1, maxLength: 3 });
  const holds = fc.property(
    patterns,
    textOf(...NAMES),
    (list, path) => !pathMatcher(list)(path) || roughMatcher(list)(path),
  );
  await fc.assert(holds, { seed: 1, numRuns: 5000 });
  expect(roughMatcher([".env*", "*.pem"])("/src/index.ts")).toBe(false);
});
