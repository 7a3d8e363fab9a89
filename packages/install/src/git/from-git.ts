import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JsonDocument } from "@kit/clients/settings";
import { isRecord, messageOf } from "@kit/shared";
import type { HookEntry, HookSpec } from "@kit/types/config";
import { type Candidate, copyPath, inspectNew, storedPath } from "../candidate.ts";
import type { Context } from "../context.ts";
import { fetchFiles, refusal, type RepositoryFile } from "./fetch.ts";
import { type GitSource, repositoryName } from "./url.ts";
import { vendorChanges, vendoredFiles } from "./vendor.ts";

/** What a repository would install. All but `commit` and `folder` is its author's text. */
export interface RepositoryPreview {
  url: string;
  commit: string;
  folder: string;
  hook: HookSpec;
  files: { path: string; size: number; executable: boolean }[];
}

const HOOK_FILE = "hook.json";

/** Fetches a repository and reads its `hook.json`. That is data, so nothing of the repository's runs. */
export async function fromGit(
  source: GitSource,
  settings: HookEntry,
  context: Context,
): Promise<Candidate & { preview: RepositoryPreview }> {
  const scratch = mkdtempSync(join(tmpdir(), "kit-fetch-"));
  try {
    const { commit, files: fetched } = await fetchFiles(source, join(scratch, "git"));
    const files = vendoredFiles(fetched);
    const hookFile = files.find(({ path }) => path === HOOK_FILE);
    if (!hookFile) throw refusal(source, `it has no ${HOOK_FILE} at its root.`);

    // A hook with no name takes its folder's.
    const staging = join(scratch, "hook", repositoryName(source.url));
    const staged = join(staging, HOOK_FILE);
    mkdirSync(staging, { recursive: true });
    writeFileSync(staged, hookFile.bytes);
    hookFile.bytes = Buffer.from(anchored(staged, files, source));
    writeFileSync(staged, hookFile.bytes);
    const loader = { ...context.loader, cacheDir: join(scratch, "cache") };
    const loaded = await inspectNew({ ...settings, file: staged }, source.url, { ...context, loader });

    const { url } = source;
    const folder = copyPath(loaded.item.name, "", context);
    const item = { ...loaded.item, file: storedPath(join(folder, HOOK_FILE), context), git: { url, commit } };
    const listed = files.map(({ path, bytes, executable }) => ({ path, size: bytes.length, executable }));
    return {
      ...loaded,
      item,
      files: () => vendorChanges(folder, files),
      preview: { url, commit, folder, hook: loaded.specs[0] as HookSpec, files: listed },
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The hook file with `./` before each name of a repository's file, since the command runs in the project's folder. */
function anchored(path: string, files: readonly RepositoryFile[], source: GitSource): string {
  let document: JsonDocument;
  try {
    document = new JsonDocument(path);
  } catch (error) {
    throw refusal(source, messageOf(error).replaceAll(path, HOOK_FILE));
  }
  const { value } = document;
  if (!isRecord(value) || !("command" in value)) throw refusal(source, `its ${HOOK_FILE} has no "command".`);
  const command: unknown[] = Array.isArray(value.command) ? value.command : [];
  for (const [index, argument] of command.entries()) {
    const file = files.find((one) => one.path === argument);
    // A program such as `make` is not the repository's just because a plain file has that name.
    if (file && (index > 0 || file.executable || /[/.]/.test(file.path)))
      document.set(["command", index], `./${file.path}`);
  }
  return document.text;
}
