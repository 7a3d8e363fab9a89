import { readFileSync } from "node:fs";
import { attempt } from "@kit/shared";
import { fault, type Finding, inFile } from "./finding.ts";

/** For a client that cannot read a JSON file with one. `effect` is what it does then, as in "Codex ignores this file". */
export function byteOrderMark(path: string, effect: string): Finding[] {
  if (!attempt(() => readFileSync(path, "utf8"))?.startsWith("\uFEFF")) return [];
  const problem = `It starts with a byte-order mark, so ${effect}.`;
  return inFile(path, fault("file-dropped", problem, "Save it as UTF-8 without one."));
}
