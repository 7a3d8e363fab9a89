import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isoTime } from "../src/log/iso-time.ts";

test("it agrees with toISOString, at the edges of months too", async () => {
  const edge = fc
    .tuple(fc.integer({ min: 1, max: 2400 }), fc.nat(1))
    .map(([months, back]) => Date.UTC(1970, months) - back);
  const agrees = (ms: number) => {
    expect(isoTime(ms)).toBe(new Date(ms).toISOString());
  };
  await fc.assert(fc.property(fc.oneof(edge, fc.nat(Date.UTC(2170, 0))), agrees), { seed: 1, numRuns: 5000 });
});
