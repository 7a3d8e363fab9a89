import { lstatSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { realPath } from "@kit/effects/checkout";
import { ancestors, fieldsOf, KitError, messageOf, parseJson, withoutBom } from "@kit/shared";
import { findDependency, findEntry, packageCommand, userPackageCure } from "@kit/shared/packages";
import type { HookEntry, HookSpec } from "@kit/types/config";
import { type Candidate, copyPath, inspectNew, itemsOf, storedPath } from "../candidate.ts";
import type { Context } from "../context.ts";
import { refuseLinks } from "../refuse-links.ts";
import { anchored } from "./anchored.ts";
import { fetchFiles, refusal, type RepositoryFile } from "./fetch.ts";
import { type GitSource, repositoryName } from "./url.ts";
import { copyChanges, filesToCopy } from "./copy.ts";

/** What a repository would install. All but `commit` and `folder` is its author's text. */
export interface RepositoryPreview {
  url: string;
  commit: string;
  folder: string;
  /** Of code, only the name is known: learning its events takes running it, so `on` is empty. */
  hook: HookSpec;
  /** The file that holds the hook. */
  entry: string;
  /** The packages that its code depends on. kit installs none. */
  dependencies: string[];
  files: { path: string; size: number; executable: boolean }[];
}

interface Repository {
  source: GitSource;
  entry: string;
  files: RepositoryFile[];
  dependencies: string[];
}

/** Fetches a repository and reads its hook. Nothing of the repository's runs before `confirm` agrees, or in a dry run. */
export async function fromGit(
  source: GitSource,
  settings: HookEntry,
  context: Context,
  confirm: (preview: RepositoryPreview) => Promise<boolean | undefined>,
): Promise<Candidate> {
  const scratch = mkdtempSync(join(tmpdir(), "kit-fetch-"));
  try {
    const { url } = source;
    const { commit, files: fetched } = await fetchFiles(source, join(scratch, "git"));
    const repository = read(source, filesToCopy(fetched));
    const { entry, files, dependencies } = repository;
    const uncached = { ...context, loader: { ...context.loader, cacheDir: join(scratch, "cache") } };
    const data = /\.json$/i.test(entry) ? await inspectData(repository, settings, uncached, scratch) : undefined;

    const name = data?.item.name ?? (settings.name || repositoryName(url));
    const folder = copyPath(name, "", context);
    const item = { ...settings, name, file: storedPath(join(folder, entry), context), git: { url, commit } };
    const listed = files.map(({ path, bytes, executable }) => ({ path, size: bytes.length, executable }));
    const hook = data?.specs[0] ?? { name, on: [] };
    if (!((await confirm({ url, commit, folder, hook, entry, dependencies, files: listed })) ?? context.dryRun))
      throw new KitError("usage", `${url} was not installed: it needs a yes.`);

    const copy = { item, files: () => copyChanges(folder, files) };
    if (data) return { ...copy, specs: data.specs };
    const notes = missingPackages(dependencies, folder, context);
    const unknown = `A dry run runs none of the code of "${name}", so a change to its events is not shown.`;
    const declared = itemsOf(context).find((one) => one.name === name)?.declares ?? [];
    if (context.dryRun) return { ...copy, specs: declared, notes: [...notes, unknown] };
    return { ...copy, notes, specs: await inspectCode(repository, item, folder, uncached) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function read(source: GitSource, files: RepositoryFile[]): Repository {
  const fileAt = (path: string): RepositoryFile | undefined => files.find((file) => file.path === path);
  try {
    // A command hook does not need its package.json to be readable.
    const text = fileAt("hook.json") ? undefined : fileAt("package.json")?.bytes.toString();
    const manifest = fieldsOf(parseJson(withoutBom(text ?? "{}"), "package.json"));
    const entry = findEntry(manifest, "", (path) => fileAt(path) !== undefined);
    // These names go into a command for the user to paste.
    const isNeeded = (name: string): boolean => /^(?!@kit\/)(?:@\w[\w.-]*\/)?\w[\w.-]*$/.test(name);
    return { source, entry, files, dependencies: Object.keys(fieldsOf(manifest.dependencies)).filter(isNeeded) };
  } catch (error) {
    throw refusal(source, messageOf(error));
  }
}

function inspectData(
  { source, entry, files }: Repository,
  settings: HookEntry,
  context: Context,
  scratch: string,
): Promise<Candidate> {
  const hookFile = files.find(({ path }) => path === entry) as RepositoryFile;
  // A hook with no name takes its folder's.
  const staged = join(scratch, "hook", repositoryName(source.url), "hook.json");
  write(staged, hookFile);
  hookFile.bytes = Buffer.from(anchored(staged, entry, files, source));
  write(staged, hookFile);
  return inspectNew({ ...settings, file: staged }, source.url, context);
}

/** Loads a passing copy from as near to `folder` as exists, so that it finds the packages that the real copy will. */
async function inspectCode(
  { source, entry, files, dependencies }: Repository,
  item: HookEntry,
  folder: string,
  context: Context,
): Promise<HookSpec[]> {
  if (context.scope !== "user") refuseLinks(context.setup.projectDir, [{ path: folder, action: "create" }]);
  const isFolder = (path: string): unknown =>
    (path === folder ? lstatSync : statSync)(path, { throwIfNoEntry: false })?.isDirectory();
  const staging = realPath(mkdtempSync(join(ancestors(folder).find(isFolder) ?? tmpdir(), ".kit-staged-")));
  try {
    for (const file of files) write(join(staging, file.path), file);
    return (await inspectNew({ ...item, file: join(staging, entry) }, source.url, context)).specs;
  } catch (error) {
    const message = messageOf(error).replaceAll(staging, folder);
    throw new KitError("hook", [message, ...missingPackages(dependencies, folder, context)].join("\n"));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function missingPackages(dependencies: readonly string[], folder: string, { scope, setup }: Context): string[] {
  const missing = dependencies.filter((name) => !findDependency(name, folder));
  if (missing.length === 0) return [];
  const cure =
    scope === "user"
      ? userPackageCure(missing)
      : `In ${setup.projectDir}, run: ${packageCommand(setup.projectDir, missing)}`;
  return [`The repository depends on packages that are not installed, and kit installs none. ${cure}`];
}

function write(path: string, { bytes, executable }: RepositoryFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes, { mode: executable ? 0o755 : 0o644 });
}
