import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ScopedConfig } from "@kit/runtime/host";
import { kitConfigSchema } from "@kit/schemas/config";
import { z } from "zod";
import { type Change, fileChange } from "./changes.ts";
import { SCHEMA_FILE } from "./configs.ts";
import { readExact } from "./json-document.ts";
import { launcherPath, launcherText } from "./launcher.ts";
import type { Realm } from "./realm.ts";

/** The launcher, and what git and editors need to know. */
export function supportChanges(realm: Realm, configs: readonly ScopedConfig[]): Change[] {
  const schema = JSON.stringify(z.toJSONSchema(kitConfigSchema, { target: "draft-7" }), undefined, 2);
  const changes = [
    ...fileChange(join(realm.dir, SCHEMA_FILE), schema).map((change) => ({ ...change, internal: true })),
    ...fileChange(launcherPath(realm), launcherText(realm.kind)),
  ];
  if (realm.kind === "user") return changes;
  const shared = configs.some((one) => one.scope === "project");
  return [
    ...changes,
    // The shell cannot read a script whose lines git has ended with CRLF.
    ...fileChange(join(realm.dir, "kit", ".gitattributes"), "* text eol=lf\n"),
    ...gitignoreChange(join(realm.dir, ".gitignore"), shared),
  ];
}

const BEGIN = "# kit: files for this checkout only";
const END = "# kit: end";

function gitignoreChange(path: string, shared: boolean): Change[] {
  const before = readExact(path) ?? "";
  // With no project config, nothing of kit's is meant to be committed.
  const unshared = shared ? [] : ["/kit/", "/hooks/tsconfig.json", "/.gitignore"];
  const lines = [
    BEGIN,
    "/kit.local.json",
    "/settings.local.json",
    "/hooks/*.local",
    "/hooks/*.local.ts",
    "/node_modules/",
    "/kit.lock",
    "*.kit-backup",
    ...unshared,
    END,
  ];
  const eol = before.includes("\r\n") ? "\r\n" : "\n";
  const block = lines.join(eol);
  const [start, end] = [before.indexOf(BEGIN), before.indexOf(END)];
  if (start >= 0 && end > start)
    return fileChange(path, before.slice(0, start) + block + before.slice(end + END.length));
  return fileChange(path, before + (before === "" || before.endsWith("\n") ? "" : eol) + block + eol);
}

/** A tsconfig for the hooks' folder, unless it has one. From then on it is the user's. */
export function tsconfigChange(realm: Realm): Change[] {
  const path = join(realm.dir, "hooks", "tsconfig.json");
  if (existsSync(path)) return [];
  const inherits = realm.kind === "project" && existsSync(join(realm.projectDir, "tsconfig.json"));
  const compilerOptions = {
    target: "es2022",
    lib: ["es2023"],
    module: "preserve",
    moduleResolution: "bundler",
    moduleDetection: "force",
    types: ["node"],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  };
  // The project's tsconfig is extended for its `paths`; what it says about output, inputs and type roots does not fit hooks.
  const tsconfig = inherits
    ? {
        extends: "../../tsconfig.json",
        compilerOptions: {
          ...compilerOptions,
          rootDir: "../..",
          typeRoots: null,
          composite: false,
          incremental: false,
          emitDeclarationOnly: false,
        },
        files: [],
        include: ["**/*"],
        exclude: [],
      }
    : { compilerOptions, include: ["**/*"] };
  return fileChange(path, `${JSON.stringify(tsconfig, undefined, 2)}\n`);
}
