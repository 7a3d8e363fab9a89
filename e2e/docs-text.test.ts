import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { expect, test } from "vitest";
import { repoDir } from "../test-support/packages.ts";

const read = (file: string) => readFileSync(join(repoDir, file), "utf8");
const find = (...patterns: string[]) => globSync(patterns, { cwd: repoDir });
const prose = (page: string) => read(page).replaceAll(/^ *(`{3,})[^]*?^ *\1/gm, "");
const headings = (page: string) => prose(page).match(/(?<=^#+ ).*/gm) ?? [];

const pages = find("*.md", "docs/**/*.md", "{bench,examples}/README.md", "{packages,examples}/*/README.md");

test("every link leads to a file, and to a heading of it", () => {
  const broken = pages.flatMap((page) =>
    (prose(page).match(/(?<=\]\()(?!https?:)[^)\s]+(?=\))/g) ?? []).flatMap((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      const slugger = new GithubSlugger();
      const leads =
        existsSync(join(repoDir, target)) && (!anchor || headings(target).some((one) => slugger.slug(one) === anchor));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the manual's index lists every page", () => {
  const listed = globSync("*/*.md", { cwd: join(repoDir, "docs") });
  expect(listed.filter((page) => !read("docs/README.md").includes(`(${page})`))).toEqual([]);
});

test("no page or message shows a command that would fetch a stranger's package", () => {
  const fetches =
    /\b(?:npx|bunx|dlx|(?:npm|pnpm|yarn|bun|deno) (?:install|add|i|exec))(?: -\S+)* (?:@kit\/|kit\b)|(?:npm|jsr):@kit\//;
  const files = [...pages, ...find(".changeset/*.md", "packages/*/CHANGELOG.md", "packages/*/{src,templates}/**/*.ts")];
  expect(files.filter((file) => fetches.test(read(file)))).toEqual([]);
  expect(
    ["npx kit init", "npm install -D @kit/cli", "deno add jsr:@kit/types"].every((line) => fetches.test(line)),
  ).toBe(true);
});

test("each message that heads a troubleshooting section is one that kit prints", () => {
  const source = find("packages/*/{src,templates}/**/*.ts").map(read).join("\n").replaceAll('\\"', '"');
  const quoted = headings("docs/reference/troubleshooting.md").flatMap((heading) =>
    heading.split("`").filter((_, index) => index % 2),
  );
  expect(quoted).not.toHaveLength(0);
  expect(quoted.filter((message) => !message.split("…").every((part) => source.includes(part.trim())))).toEqual([]);
});
