import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkPackages, packageFolders, repoDir, tsc } from "../test-support/packages.ts";
import { Project } from "../test-support/project.ts";

interface Block {
  /** Where it is written in its page's project: the path in its first line's comment, if it has one. */
  file: string;
  /** The page's line that holds the opening fence. */
  line: number;
  code: string;
}

interface Page {
  name: string;
  text: string;
  blocks: Block[];
}

function parsePage(name: string, text: string): Page {
  const blocks: Block[] = [];
  for (const match of text.matchAll(/^([ \t]*)(`{3,})(\w*).*\n([^]*?)^[ \t]*\2`*[ \t]*$/gm)) {
    const [, margin = "", , language, body = ""] = match;
    if (language !== "ts" && language !== "typescript") continue;
    const line = text.slice(0, match.index).split("\n").length;
    const code = body.replace(new RegExp(`^${margin}`, "gm"), "");
    const path = /^(?:#!.*\n)?\/\/ (?:~\/)?([\w.-][\w./-]*\.[cm]?ts)(?![\w.])/.exec(code)?.[1] ?? "block.ts";
    // A page may show one file twice. Other blocks import the first.
    const taken = blocks.some((block) => block.file === path);
    blocks.push({ file: taken ? path.replace(/[^/]+$/, `line-${line}-$&`) : path, line, code });
  }
  return { name, text, blocks };
}

/** The compiler's complaints, each starting with the page and line that it is about. */
async function typeErrors(pages: Page[]) {
  const blocks = new Map<string, Block & { page: Page }>(
    pages.flatMap((page) => page.blocks.map((block) => [`${page.name}/${block.file}`, { page, ...block }] as const)),
  );
  const project = new Project({
    ...Object.fromEntries([...blocks].map(([path, { code }]) => [path, code])),
    "package.json": { type: "module" },
    "tsconfig.json": { extends: join(repoDir, "tsconfig.base.json"), files: [...blocks.keys()] },
  });
  linkPackages(project.dir);
  const { stdout, stderr, code } = await project.exec(tsc, ["--pretty", "false"]);
  if (code === 0) return [];
  return `${stdout}${stderr}`
    .trim()
    .replace(/^(.+)\((\d+),\d+\)(?=:)/gm, (place, path: string, line: string) => {
      const block = blocks.get(path);
      return block ? `${block.page.name}:${block.line + Number(line)}` : place;
    })
    .split(/\n(?=\S)/);
}

function isHookFile({ file, code }: Block) {
  return file.startsWith(".claude/hooks/") && /^export default |^(?:await |void )?runHook\(/m.test(code);
}

/** The `--on` option, if the page installs this file with one. */
function eventOption(page: Page, { file }: Block) {
  const command = page.text.split("\n").find((line) => line.includes("kit install") && line.includes(file));
  return (
    command
      ?.match(/--on[ =]([\w,]+)/)
      ?.slice(1)
      .flatMap((events) => ["--on", events]) ?? []
  );
}

const docs = globSync("docs/**/*.md", { cwd: repoDir });
const pages = ["README.md", ...docs, ...packageFolders.map((dir) => `${dir}/README.md`)]
  .filter((name) => existsSync(join(repoDir, name)))
  .map((name) => parsePage(name, readFileSync(join(repoDir, name), "utf8")));

test("every TypeScript block in the docs type-checks", async () => {
  expect(pages.flatMap((page) => page.blocks)).not.toHaveLength(0);
  expect(await typeErrors(pages)).toEqual([]);
});

test("a fault is reported with its page and line, also across blocks", async () => {
  const lines = [
    ["```ts", "// lib/limit.ts", "export const limit = 1;", "```"],
    ["- In a list:", "  ```ts", '  import { limit } from "./lib/limit.ts";', "  limit.trim();", "  ```"],
  ];
  const errors = await typeErrors([parsePage("docs/wrong.md", lines.flat().join("\n"))]);
  expect(errors).toEqual([expect.stringMatching(/^docs\/wrong\.md:8: error TS2339/)]);
});

const hookFiles = pages.flatMap((page) =>
  page.blocks.filter(isHookFile).map((block) => [`${page.name}:${block.line}`, page, block] as const),
);

test.each(hookFiles)("the hook at %s installs", async (_, page, block) => {
  const project = new Project(Object.fromEntries(page.blocks.map(({ file, code }) => [file, code])));
  linkPackages(project.dir);
  await project.kitOk("install", block.file, ...eventOption(page, block));
  expect(project.read(".claude/kit.json")).toContain(block.file.replace(".claude/", ""));
});
