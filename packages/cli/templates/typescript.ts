import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import {
  addContext,
  block,
  checkFiles,
  defineHook,
  excerpt,
  type FileGroup,
  type HookContext,
  isUnrelatedFailure,
  option,
  privateFolder,
  warn,
  warnOnce,
} from "@kit/runtime";

const TSC = { program: "tsc", configs: ["tsconfig.json"], keepLoaded: true };
const WITHOUT_CONFIG =
  "--strict --skipLibCheck --target esnext --module esnext --moduleResolution bundler --allowImportingTsExtensions --jsx preserve";

export default defineHook({
  description: "Report type errors after a change, as a warning or a block",
  on: "PostToolUse",
  files: ["*.ts", "*.tsx", "*.mts", "*.cts"],
  timeout: 120,
  accepts: { block: option.boolean(false) },
  run: (_event, context) =>
    // Deleted files count too: they break their importers.
    checkFiles(context, { ...TSC, files: context.files }, async (group) => {
      const found = new Set<string>();
      for (const target of await targets(group)) {
        const { code, stdout, stderr } = await group.run(["--noEmit", "--pretty", "false", ...target]);
        if (code !== 0 && !stdout.includes("error TS")) throw new Error(excerpt(stderr + stdout, 5));
        for (const error of stdout.split(/\n(?=\S)/)) if (error.includes("error TS")) found.add(error.trim());
      }

      // A referenced project that was never built is no fault of this change.
      const errors = [...found].filter((error) => !error.includes("error TS6305"));
      const unbuilt =
        errors.length < found.size
          ? warnOnce(context, "kit: imports from unbuilt project references are not checked. Run tsc --build.")
          : undefined;
      const caused = context.options.block ? causedBySession(errors, group, context) : [];
      if (errors.length === 0) return [unbuilt];

      const isOwn = (error: string) => group.files.some((file) => error.startsWith(`${relative(group.cwd, file)}(`));
      const shown = [...new Set([...errors.filter(isOwn), ...caused, ...errors])].slice(0, 8);
      const report = [
        `tsc found ${errors.length} ${errors.length === 1 ? "error" : "errors"} in ${group.cwd}:`,
        ...shown.map((error) => excerpt(error, 4)),
        ...(errors.length > shown.length ? [`… and ${errors.length - shown.length} more`] : []),
      ].join("\n");
      const advice = `${report}\nFix those that your change caused.`;
      return caused.length > 0 ? [unbuilt, block(advice)] : [unbuilt, warn(report), addContext(advice)];
    }),
});

/** Leaves out the errors of untouched files that the session's first check found too, and that no change explains. */
function causedBySession(errors: string[], { cwd, files }: FileGroup, { store }: HookContext<unknown>): string[] {
  const touched = store.update<string[]>("touched", (known = []) => [...new Set([...known, ...files])]);
  // Without its line, an error stays the same when the code around it moves.
  const idOf = (error: string) => hash(error.replace(/\(\d+,\d+\)/, ""));
  const fileOf = (error: string) => /^(.+?)\(\d+,\d+\): error/.exec(error)?.[1] ?? "";
  const old = store.update<string[]>(`old in ${cwd}`, (known) => {
    if (known) return known;
    const unrelated = [...new Set(errors.map(fileOf))].filter((file) => isUnrelatedFailure(file, cwd, touched));
    return errors.filter((error) => unrelated.includes(fileOf(error))).map(idOf);
  });
  return errors.filter((error) => touched.includes(resolve(cwd, fileOf(error))) || !old.includes(idOf(error)));
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The arguments for each run of tsc that these files need. */
async function targets(group: FileGroup): Promise<string[][]> {
  const nearest = join(group.cwd, "tsconfig.json");
  if (!existsSync(nearest)) {
    const files = group.files.filter(existsSync);
    return files.length > 0 ? [[...WITHOUT_CONFIG.split(" "), ...files]] : [];
  }
  return (await owners(nearest, group)).map((config) => {
    // Even with --noEmit, a composite project writes its build info. In kit's cache, it speeds up the next run.
    const buildInfo = join(privateFolder("cache"), `tsc-${hash(config)}`);
    return ["--project", config, "--emitDeclarationOnly", "false", "--incremental", "--tsBuildInfoFile", buildInfo];
  });
}

/** Follows `references` to the configs that list the files. If one is listed nowhere, all that may import it are checked. */
async function owners(nearest: string, { files, run }: FileGroup): Promise<string[]> {
  const unlisted = new Set(files);
  const queue = new Set([nearest]);
  const owning: string[] = [];
  const others: string[] = [];
  for (const config of queue) {
    const { code, stdout } = await run(["--project", config, "--showConfig"]);
    // The check itself will say what is wrong with it.
    if (code !== 0) return [config];
    const shown = JSON.parse(stdout) as { files?: string[]; references?: { path: string }[] };
    const listed = (shown.files ?? []).map((file) => resolve(config, "..", file));
    if (listed.filter((file) => unlisted.delete(file)).length > 0) owning.push(config);
    else if (listed.length > 0) others.push(config);
    if (unlisted.size === 0) return owning;
    for (const { path } of shown.references ?? [])
      queue.add(resolve(config, "..", path, path.endsWith(".json") ? "" : "tsconfig.json"));
  }
  return [...owning, ...others];
}
