import { expect, test } from "vitest";
import { formatCost } from "../src/cost.ts";

test.for<[number, string, string]>([
  [0, "$0.00", "unknown"],
  [0.004, "<$0.01", "<$0.01 + unknown"],
  [1.005, "$1.01", "$1.01 + unknown"],
  [1.775, "$1.78", "$1.78 + unknown"],
  [1234.999, "$1,235.00", "$1,235.00 + unknown"],
])("%d dollars, as the whole cost and as its known part", ([knownCostUSD, whole, part]) => {
  expect([knownCostUSD, null].map((costUSD) => formatCost({ costUSD, knownCostUSD }))).toEqual([whole, part]);
});
