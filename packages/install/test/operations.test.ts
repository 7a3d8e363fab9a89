import { installedIn } from "@kit/host";
import type { ClientName, HookEntry, Scope } from "@kit/types/config";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addCollection } from "../src/operations/collection.ts";
import { switchHooks } from "../src/operations/enable.ts";
import { setUp } from "../src/operations/init.ts";
import { addHooks, type NewHook } from "../src/operations/install.ts";
import { configOf, type Configs, itemsIn, type Result, type Destination } from "../src/operations/operation.ts";
import { removeApps, removeHooks } from "../src/operations/uninstall.ts";

const bundles = [
  { name: "web", description: "", templates: ["lint", "format"] },
  { name: "docs", description: "", templates: ["format", "spell"] },
];

const at = (scope: Scope): Destination => ({ scope, projectDir: "/work", configPath: `/work/${scope}.json` });
const file = (name: string, more: Partial<HookEntry> = {}): HookEntry => ({ name, file: `${name}.ts`, ...more });
const template = (name: string, bundle?: string): HookEntry => ({ name, template: name, bundle });
const names = (configs: Configs, scope: Scope = "project") => itemsIn(configs, scope).map(({ name }) => name);
const locate = (item: HookEntry) => (item.file === "gone.ts" ? undefined : (item.file ?? item.template));

/** Frozen throughout, so an operation that changes its argument throws. */
function configsOf(hooks: Partial<Record<Scope, HookEntry[]>>, clients?: ClientName[]): Configs {
  const configs = Object.entries(hooks).map(([scope, items]) => ({
    scope,
    path: at(scope as Scope).configPath,
    config: { version: 1, clients, hooks: items },
  }));
  return JSON.parse(JSON.stringify(configs), (_, value: unknown) => Object.freeze(value)) as Configs;
}

function loaded(item: HookEntry, clients?: ClientName[]): NewHook {
  return { item, specs: [{ name: item.name, on: ["Stop"], ...(clients && { app: item.name, clients }) }] };
}

const add = (configs: Configs, items: HookEntry[], scope: Scope = "project"): Result =>
  addHooks(configs, at(scope), { added: items.map((item) => loaded(item)), locate });
const remove = (configs: Configs, words: string[] | "all", only?: Scope): Result =>
  removeHooks(configs, at(only ?? "project"), { words, only, bundles });
const turn = (configs: Configs, words: string[], enabled: boolean, scope: Scope, usersItems: HookEntry[] = []) =>
  switchHooks(configs, at(scope), { words, enabled, bundles, usersItems });

describe("init", () => {
  const builtIns = [template("state")];

  test("gives a new config the default client and the built-in hooks", () => {
    const { configs, notes } = setUp([], at("project"), { builtIns });
    expect(configOf(configs, "project")).toMatchObject({ clients: ["claude-code"], hooks: builtIns });
    expect(notes).toEqual([expect.stringContaining("kit uninstall state")]);
  });

  test("only sets the clients of a config that exists, and then every hook must work on them", () => {
    const result = setUp(configsOf({ project: [file("a")] }), at("project"), { clients: ["codex"], builtIns });
    expect(result.configs).toEqual(configsOf({ project: [file("a")] }, ["codex"]));
    expect(result).toMatchObject({ hooks: [], mustWork: ["a"] });
  });
});

describe("install", () => {
  test("again keeps a hook's place and options", () => {
    const before = configsOf({ project: [file("a", { options: { strict: true } }), file("b")] });
    expect(add(before, [file("a")]).configs).toEqual(before);
  });

  test("refuses a name that another file has, unless that file is gone", () => {
    expect(() => add(configsOf({ project: [template("a")] }), [file("a")])).toThrow(
      '/work/project.json already has a hook named "a" (the template a)',
    );
    const moved = add(configsOf({ project: [file("a", { file: "gone.ts" })] }), [file("a")]);
    expect(itemsIn(moved.configs, "project")).toEqual([file("a")]);
  });

  test("sets a new scope up for an app's clients, and only tells of them in one that exists", () => {
    const app = { added: [loaded(file("app"), ["codex"])], locate };
    const first = addHooks([], at("project"), app);
    expect(configOf(first.configs, "project")?.clients).toEqual(["codex"]);
    expect(first.notes).toEqual([]);
    const later = addHooks(configsOf({ project: [] }), at("project"), app);
    expect(configOf(later.configs, "project")?.clients).toBeUndefined();
    expect(later.notes).toEqual([expect.stringContaining('"app" does not run on codex yet')]);
  });
});

describe("uninstall", () => {
  test("of a bundle leaves the members that were also installed alone or by another bundle", () => {
    const before = configsOf({ project: [template("lint"), template("format", "web"), template("spell", "docs")] });
    const { configs, hooks, notes } = remove(before, ["bundle:web"]);
    expect(itemsIn(configs, "project").map(({ bundle }) => bundle)).toEqual([undefined, "docs", "docs"]);
    expect(hooks).toEqual([]);
    expect(notes).toEqual([
      '"lint" stays: it was also installed alone.',
      '"format" stays: it was also installed by bundle:docs.',
    ]);
  });

  test("takes a hook's local override with it", () => {
    const before = configsOf({ project: [file("a")], local: [{ name: "a", enabled: false }, file("b")] });
    expect(remove(before, "all", "project").configs).toEqual(configsOf({ project: [], local: [file("b")] }));
  });

  test("names the nearest hook to one that is not installed", () => {
    expect(() => remove(configsOf({ project: [file("guard")] }), ["gaurd"])).toThrow('Did you mean "guard"?');
  });

  test("takes an app off one client, and removes it with the last", () => {
    const declares = [{ name: "app", on: ["Stop"] }];
    const before = configsOf({ project: [file("app", { declares })] }, ["claude-code", "codex"]);
    const { configs } = removeApps(before, { match: { name: "app" }, clients: ["codex"] });
    expect(itemsIn(configs, "project")).toMatchObject([{ clients: ["claude-code"] }]);
    expect(removeApps(configs, { match: { name: "app" }, clients: ["codex"] }).hooks).toEqual([]);
    expect(names(removeApps(configs, { match: { name: "app" }, clients: ["claude-code"] }).configs)).toEqual([]);
  });
});

describe("enable and disable", () => {
  test("say when a local override wins", () => {
    const before = configsOf({ project: [file("a")], local: [{ name: "a", enabled: false }] });
    expect(turn(before, ["a"], true, "project").notes).toEqual(['kit.local.json keeps "a" off in this checkout.']);
  });

  test("cannot switch off the user's hook from a project", () => {
    expect(() => turn(configsOf({ project: [] }), ["a"], false, "local", [file("a")])).toThrow(
      "kit disable a --scope user",
    );
  });
});

describe("a collection", () => {
  const member = (name: string, collection = "team") => file(name, { collection });
  const install = (configs: Configs, members: HookEntry[]) =>
    addCollection(configs, at("project"), {
      collection: "team",
      members,
      added: members.map((item) => loaded(item)),
      locate,
    });

  test("reorders its members around other hooks, and drops those that it no longer lists", () => {
    const before = configsOf({ project: [member("a"), file("own"), member("b"), member("old")] });
    const { configs, notes } = install(before, [member("b"), member("a")]);
    expect(names(configs)).toEqual(["b", "own", "a"]);
    expect(notes).toEqual(['"old" was removed: it is no longer in the collection.']);
  });

  test("follows a member whose file has moved, but does not take another collection's", () => {
    const moved = { ...member("a"), file: "apps/a.ts" };
    expect(itemsIn(install(configsOf({ project: [member("a")] }), [moved]).configs, "project")).toEqual([moved]);
    expect(() => install(configsOf({ project: [member("a", "other")] }), [member("a")])).toThrow(
      '"a" belongs to the collection "other"',
    );
  });
});

describe("for any configs", () => {
  const RUNS = { seed: 16, numRuns: 200 };
  const itemsFrom = (...pool: string[]) =>
    fc.uniqueArray(
      fc
        .tuple(fc.constantFrom(...pool), fc.boolean(), fc.option(fc.record({ limit: fc.nat() }), { nil: undefined }))
        .map(([name, isFile, options]): HookEntry => ({ ...(isFile ? file(name) : template(name)), options })),
      { selector: ({ name }) => name },
    );
  const anyConfigs = fc
    .record({ project: itemsFrom("a", "b", "c"), local: itemsFrom("c", "d") })
    .map(({ project, local }) => configsOf({ project, local }));
  const anyScope = fc.constantFrom<Scope>("project", "local");
  const newItems = itemsFrom("x", "y", "z");

  test("install and then uninstall gives them back", async () => {
    const property = fc.property(anyConfigs, newItems, anyScope, (before, items, scope) => {
      const { configs, hooks = [] } = add(before, items, scope);
      expect(names(configs, scope)).toEqual([...names(before, scope), ...items.map(({ name }) => name)]);
      expect(remove(configs, hooks).configs).toEqual(before);
    });
    await fc.assert(property, RUNS);
  });

  test("installing twice is installing once", async () => {
    const property = fc.property(anyConfigs, newItems, anyScope, (before, items, scope) => {
      const once = add(before, items, scope).configs;
      expect(add(once, items.toReversed(), scope).configs).toEqual(once);
    });
    await fc.assert(property, RUNS);
  });

  test("disabling in this checkout leaves the project's config alone, and enabling undoes it", async () => {
    const property = fc.property(anyConfigs, fc.subarray(["a", "b", "c", "d"]), (before, wanted) => {
      const words = wanted.filter((name) => [...names(before), ...names(before, "local")].includes(name));
      const { configs } = turn(before, words, false, "local");
      const off = installedIn(configs, "/work").filter(({ item }) => item.enabled === false);
      expect(off.map(({ item }) => item.name).toSorted()).toEqual(words);
      expect(configOf(configs, "project")).toEqual(configOf(before, "project"));
      expect(turn(configs, words, true, "local").configs).toEqual(before);
    });
    await fc.assert(property, RUNS);
  });
});
