// What protect-files costs when a line takes a folder of 200,000 files along. The lines are only ever judged.
import { linkSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bashEvent } from "@kit/testing";
import { installTemplate } from "../contenders/kit.ts";
import { compare, type Row } from "../harness/compare.ts";
import type { SuiteContext } from "../harness/suite.ts";

const FOLDERS = 2000;
const FILES = 100;

export default async function bigFolder(context: SuiteContext): Promise<string[]> {
  const kit = installTemplate(context, "protect-files");
  const { project } = kit;
  for (let at = 0; at < FOLDERS; at++) {
    const folder = join(project.dir, "target", `crate-${at % 40}`, `unit-${at}`);
    mkdirSync(folder, { recursive: true });
    const path = (file: number) => join(folder, `object-${at}-${file}.o`);
    writeFileSync(path(0), "");
    // Links are quicker to make than files, and a search cannot tell them apart.
    for (let file = 1; file < FILES; file++) linkSync(path(0), path(file));
  }

  const find: Row = {
    name: "find target",
    project,
    commands: ["find target | wc -l"],
    payload: "",
    isRight: ([stdout]) => Number(stdout) > FOLDERS * FILES,
  };
  const guarded = ["rm -rf target", "mv target old"].map((line): Row => {
    const payload = JSON.stringify(bashEvent(line, { cwd: project.dir }));
    return { ...kit, name: line, payload, isRight: ([stdout]) => stdout === "", limits: { time: 2 } };
  });
  // Only a Node process reports its memory.
  return compare([find, ...guarded], context.runs, { warmUp: 2, memory: 0 });
}
