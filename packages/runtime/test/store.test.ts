import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kitHome } from "@kit/shared";
import { beforeEach, expect, test, vi } from "vitest";
import { sessionStore } from "../src/engine/store.ts";
import { fileStore } from "../src/engine/file-store.ts";

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "kit-store-"));
  vi.stubEnv("CLAUDE_CONFIG_DIR", folder);
  return () => rmSync(folder, { recursive: true });
});

const onDisk = () => sessionStore(fileStore("test"), []);
const increment = (count = 0) => count + 1;
const age = (path: string, days: number) => utimesSync(path, 0, Date.now() / 1000 - days * 86_400);

test.each([onDisk, () => sessionStore(new Map(), [])])("files and a Map keep and refuse the same values", (open) => {
  const store = open();
  expect([store.update("n", increment), store.update("n", increment)]).toEqual([1, 2]);
  expect(() => store.update("n", () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(() => store.update("n", async () => 5)).toThrow("a Promise would be lost");
  expect(() => store.set("n", { seen: new Set([1]) })).toThrow("a Set would be lost");
  expect(store.update("n", increment)).toBe(3);
  store.set("when", new Date(0));
  expect(store.get("when")).toBe("1970-01-01T00:00:00.000Z");
});

test("a writer that stalls loses its turn, and then builds on the other's value", () => {
  const store = onDisk();
  store.update<string[]>("list", (list = []) => {
    if (list.length === 0) {
      age(kitHome("state", readdirSync(kitHome("state"))[0]!), 1);
      store.set("list", ["other"]);
    }
    return [...list, "own"];
  });
  expect(store.get("list")).toEqual(["other", "own"]);
  expect(readdirSync(kitHome("state"))).toHaveLength(1);
});

test("where nothing can be written, an update still gives its value", () => {
  writeFileSync(kitHome(), "");
  expect(onDisk().update("n", increment)).toBe(1);
});

test("old caches, logs and state go, and are looked for once a day", () => {
  const kinds = ["cache", "logs", "state"];
  const holdingOld = () => kinds.filter((kind) => readdirSync(kitHome(kind)).includes("old"));
  onDisk().set("a", 1);
  for (const kind of kinds) {
    mkdirSync(kitHome(kind), { recursive: true });
    writeFileSync(kitHome(kind, "old"), "");
    age(kitHome(kind, "old"), 31);
  }
  onDisk().set("b", 2);
  expect(holdingOld()).toEqual(kinds);
  age(kitHome("pruned"), 2);
  onDisk().set("c", 3);
  expect([holdingOld(), onDisk().get("a")]).toEqual([[], 1]);
  expect(Date.now() - statSync(kitHome("pruned")).mtimeMs).toBeLessThan(86_400_000);
});
