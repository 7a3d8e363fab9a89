import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Change, fileChange, jsonText, SPARE_LAUNCHER } from "@kit/clients/settings";
import type { ScopedConfig } from "@kit/host";
import { kitConfigSchema } from "@kit/schemas/config";
import { z } from "zod";
import { gitignoreChanges } from "./gitignore.ts";
import { launcherFiles, launcherPath } from "./launcher.ts";
import { SCHEMA_FILE } from "./operations/operation.ts";
import type { Setup } from "./setup.ts";

/** The launcher, and what git and editors need to know. */
export function supportChanges(setup: Setup, configs: readonly ScopedConfig[]): Change[] {
  const schema = JSON.stringify(z.toJSONSchema(kitConfigSchema, { target: "draft-7" }), undefined, 2);
  const launcherChanges = (name: Setup["kind"] | typeof SPARE_LAUNCHER): Change[] =>
    launcherFiles(name).flatMap(([file, text]) => fileChange(join(setup.dir, "kit", file), text));
  const changes = [
    ...fileChange(join(setup.dir, SCHEMA_FILE), schema).map((change) => ({ ...change, internal: true })),
    // Only at the first set-up, so that one which the user deletes stays away.
    ...(existsSync(launcherPath(setup)) ? [] : tsconfigChange(setup)),
    ...launcherChanges(setup.kind),
  ];
  if (setup.kind === "user") return changes;
  const shared = configs.some((one) => one.scope === "project");
  return [
    // First, so that git never sees the rest.
    ...gitignoreChanges(setup, shared),
    ...changes,
    ...launcherChanges(SPARE_LAUNCHER).map((change) => ({ ...change, internal: true })),
    // With CRLF, the launcher for sh is slower to start.
    ...fileChange(join(setup.dir, "kit", ".gitattributes"), "* text eol=lf\n"),
  ];
}

/** A tsconfig for the hooks' folder, unless it has one. From then on it is the user's. */
export function tsconfigChange(setup: Setup): Change[] {
  const path = join(setup.dir, "hooks", "tsconfig.json");
  if (existsSync(path)) return [];
  const inherits = setup.kind === "project" && existsSync(join(setup.projectDir, "tsconfig.json"));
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
  return fileChange(path, jsonText(tsconfig));
}
