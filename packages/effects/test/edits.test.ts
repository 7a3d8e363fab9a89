import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { fileChanges, parsePatch } from "../src/index.ts";

const SEEDED = { seed: 4, numRuns: 200 };

function folder(files: Record<string, string | Buffer> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "kit-edits-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  const call = (tool_name: string, tool_input: unknown, rest = {}) =>
    fileChanges({ hook_event_name: "PreToolUse", tool_name, tool_input, cwd, ...rest });
  const patch = (...lines: string[]) =>
    call("apply_patch", { command: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });
  return { cwd, write, call, patch };
}

describe("Write and Edit", () => {
  test.each([
    ["dollar signs stay text", "a\n", "a", "$& $$", "$& $$\n"],
    ["CRLF", "a\r\nb\r\nc\r\n", "a\nb", "x\ny", "x\r\ny\r\nc\r\n"],
    ["mixed line ends", "a\r\nb\r\nc\n", "a", "x\ny", "x\r\ny\r\nb\r\nc\n"],
    ["a BOM", "\uFEFFa\n", "a", "x", "\uFEFFx\n"],
    ["UTF-16", Buffer.from("\uFEFFa\n", "utf16le"), "a", "x", "\uFEFFx\n"],
    ["curly quotes in the file", "“hi” it’s", `"hi" it's`, `"yo" ('a') don't`, "“yo” (‘a’) don’t"],
    ["curly quotes in the call", '"hi"', "“hi”", "yo", "yo"],
    ["a deletion takes the line end", "a b\nc\n", "b", "", "a c\n"],
    ["an empty old_string fills a blank file", " \n", "", "new", "new"],
    ["an empty old_string fails otherwise", "a", "", "new", undefined],
    ["text that is not there", "a", "b", "c", undefined],
    ["text that is there twice", "a a", "a", "b", undefined],
  ])("%s", (_, before, old_string, new_string, after) => {
    const [change] = folder({ f: before }).call("Edit", { file_path: "f", old_string, new_string });
    expect([change?.kind, change?.content?.()]).toEqual(["edit", after]);
  });

  test("a new file is created, and one that exists is edited", () => {
    const { cwd, call } = folder({ old: "\uFEFFa" });
    expect(call("Write", { file_path: "new" })).toMatchObject([{ kind: "create", path: join(cwd, "new") }]);
    expect(call("Edit", { file_path: "new", old_string: "" })).toMatchObject([{ kind: "create" }]);
    const [change] = call("Write", { file_path: "old", content: "b" });
    expect([change?.kind, change?.content?.()]).toEqual(["edit", "\uFEFFb"]);
  });

  test("the file is read when content is asked for, and after the call it is not edited again", () => {
    const { call, write } = folder({ f: "stale a" });
    const input = { file_path: "f", old_string: "a", new_string: "aa" };
    const [before] = call("Edit", input);
    write("f", "a");
    expect(before?.content?.()).toBe("aa");
    expect(call("Edit", input, { hook_event_name: "PostToolUse" })[0]?.content?.()).toBe("a");
  });

  test("replace_all replaces as split and join do, whatever the line ends", async () => {
    const { call, write } = folder();
    const text = (minLength: number) => fc.string({ unit: fc.constantFrom("a", "b", "$&", "\n"), minLength });
    const property = fc.property(text(0), text(1), text(1), fc.constantFrom("\n", "\r\n"), (rest, from, to, end) => {
      const before = `${rest}${from}\n`;
      write("f", before.replaceAll("\n", end));
      const [change] = call("Edit", { file_path: "f", old_string: from, new_string: to, replace_all: true });
      expect(change?.content?.()).toBe(before.split(from).join(to).replaceAll("\n", end));
    });
    await fc.assert(property, SEEDED);
  });

  test("no input throws", async () => {
    const { call } = folder();
    const keys = ["file_path", "notebook_path", "old_string", "new_string", "content", "command"];
    const input = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...keys), fc.jsonValue()));
    const property = fc.property(fc.constantFrom("Write", "Edit", "NotebookEdit", "apply_patch"), input, (...args) => {
      expect(() => call(...args).map((change) => change.content?.())).not.toThrow();
    });
    await fc.assert(property, SEEDED);
  });
});

test.each([
  [{ cell_id: "a" }, ["new", "two"]],
  [{ cell_id: "cell-1" }, ["one", "new"]],
  [{ cell_id: "a", edit_mode: "insert" }, ["one", "new", "two"]],
  [{ edit_mode: "insert" }, ["new", "one", "two"]],
  [{ cell_id: "a", edit_mode: "delete" }, ["two"]],
  [{ cell_id: "absent" }, undefined],
])("NotebookEdit %j", (input, sources) => {
  const cells = [
    { id: "a", cell_type: "code", source: "one" },
    { id: "b", cell_type: "markdown", source: "two" },
  ];
  const { call } = folder({ "n.ipynb": JSON.stringify({ cells }) });
  const text = call("NotebookEdit", { notebook_path: "n.ipynb", new_source: "new", ...input })[0]?.content?.();
  expect(text && JSON.parse(text).cells.map((cell: { source: string }) => cell.source)).toEqual(sources);
});

describe("apply_patch", () => {
  test("every kind of operation", () => {
    const { cwd, patch } = folder({ edit: "one\ntwo\n", old: "before\n", there: "x" });
    const changes = patch(
      "*** Add File: sub/../new file\n+hello",
      "*** Add File: there\n+over",
      "*** Update File: edit\n@@\n one\n-two\n+2",
      "*** Update File: old\n*** Move to: moved\n@@\n-before\n+after",
      "*** Delete File: ~/go\tne",
    );
    expect(changes.map((change) => ({ ...change, content: change.content?.() }))).toEqual([
      { kind: "create", path: join(cwd, "new file"), content: "hello\n" },
      { kind: "edit", path: join(cwd, "there"), content: "over\n" },
      { kind: "edit", path: join(cwd, "edit"), content: "one\n2\n" },
      { kind: "move", path: join(cwd, "moved"), from: join(cwd, "old"), content: "after\n" },
      { kind: "delete", path: join(cwd, "~/gone") },
    ]);
  });

  test.each([
    ["@@ context", "a\nx\nb\nx\n", "@@ b\n-x\n+y", "a\nx\nb\ny\n"],
    ["End of File", "x\na\nx\n", "@@\n-x\n+y\n*** End of File\n", "x\na\ny\n"],
    ["no @@", "a", "-a\n+b", "b\n"],
    ["only additions go to the end", "a\nb\n", "@@ a\n+c", "a\nb\nc\n"],
    ["other spacing and punctuation", "  a \n“b” — c\n", '@@\n a\n-"b" - c\n+d', "  a \nd\n"],
    ["an exact match before a loose one", " a\na\n", "@@\n-a\n+b", " a\nb\n"],
    ["CRLF", "a\r\nb\r\n", "@@\n a\n-b\n+c", "a\r\nc\r\n"],
    ["CR", "a\rb\rc", "@@\n a\n-b\n+X\n+Y", "a\rX\rY\rc\r"],
    ["mixed line ends", "a\rb\nc\r\nd", "@@\n a\n-b\n+X", "a\rX\rc\r\nd\r"],
    ["a blank line for the final line end", "a\n", "@@\n-a\n+b\n", "b\n"],
    ["a padded header as context", "*** Delete File: g\na\n", "@@\n *** Delete File: g\n-a", "*** Delete File: g\n"],
    ["two updates", "a\n", "-a\n+b\n*** Update File: f\n-b\n+c", "c\n"],
    ["a failure after a write", "a\n", "-a\n+b\n*** Update File: f\n-a\n+c", "b\n"],
    ["lines that are not there", "a\n", "@@\n-b\n+c", undefined],
  ])("%s", (_, before, hunks, after) => {
    const changes = folder({ f: before }).patch("*** Update File: f", hunks);
    expect(changes.map((change) => change.content?.())).toEqual([after]);
  });

  test("padding, CRLF and a heredoc wrapper hide no file", async () => {
    const pad = fc.string({ unit: fc.constantFrom(" ", "\t", "\u0085", "\u00A0"), maxLength: 3 });
    const section = fc.tuple(fc.constantFrom("Add", "Delete"), fc.stringMatching(/^[a-z. /\u2028]*[a-z]$/), pad, pad);
    const property = fc.property(fc.array(section), fc.constantFrom("\n", "\r\n"), fc.boolean(), (all, end, wrap) => {
      const body = all.flatMap(([verb, path, left, right]) => [
        `${left}*** ${verb} File: ${path}${right}`,
        ...(verb === "Add" ? ["+*** Add File: text"] : []),
      ]);
      const lines = [" *** Begin Patch", ...body, "*** End Patch "];
      const operations = parsePatch((wrap ? ["<<'EOF'", ...lines, "EOF"] : lines).join(end));
      expect(operations.map(({ path }) => path)).toEqual(all.map(([, path]) => path));
    });
    await fc.assert(property, SEEDED);
  });

  test("a hunk made from two texts turns one into the other", async () => {
    const { patch, write } = folder();
    const line = fc.tuple(fc.constantFrom(" ", "+", "-"), fc.constantFrom("a", "b", "", " a", "@@", "*** End Patch."));
    const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const without = (mark: string) => lines.flatMap(([kind, text]) => (kind === mark ? [] : `${text}\n`)).join("");
      write("f", without("+"));
      const [change] = patch("*** Update File: f", "@@", ...lines.map((parts) => parts.join("")));
      expect(change?.content?.()).toBe(without("-"));
    });
    await fc.assert(property, SEEDED);
  });
});
