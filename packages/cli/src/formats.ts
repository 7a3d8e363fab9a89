import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { MarkdownFormat } from "@kit/format";
import { isMarkdownFile } from "@kit/format/definition";
import { findInstalled, inspectInstalled } from "@kit/host";
import { isFormatExport } from "@kit/runtime/engine";
import { filesUnder, gitOutput, KitError, messageOf } from "@kit/shared";
import { loader } from "./installation.ts";

interface InstalledFormat {
  name: string;
  format: MarkdownFormat;
  projectDir: string;
}

/** The enabled formats of every scope. Rejects if one does not load, which must not pass for a clean check. */
export async function installedFormats(projectDir: string): Promise<InstalledFormat[]> {
  const formats: InstalledFormat[] = [];
  for (const group of findInstalled("all", projectDir)) {
    if (group.errors.length > 0) throw group.errors[0];
    for (const installed of group.installed) {
      const { name, enabled, declares } = installed.item;
      if (enabled === false || declares?.every((spec) => !spec.files)) continue;
      const adapt = (exported: unknown): unknown => {
        if (isFormatExport(exported))
          formats.push({ name, format: exported as MarkdownFormat, projectDir: group.projectDir });
        return loader.adapt?.(exported);
      };
      const [loaded] = await inspectInstalled([installed], { ...loader, adapt });
      if (loaded?.error) throw new KitError("hook", `The hook "${name}" did not load: ${messageOf(loaded.error)}`);
    }
  }
  return formats;
}

/** The file itself, or the markdown files in a folder that git does not ignore. */
export function markdownFilesIn(path: string): string[] {
  if (!existsSync(path)) throw new KitError("usage", `${path} does not exist.`);
  if (!statSync(path).isDirectory()) return [join(realpathSync(dirname(path)), basename(path))];
  const cwd = realpathSync(path);
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const git = gitOutput(args, cwd);
  const files =
    git !== undefined
      ? git.split("\0").map((file) => join(cwd, file))
      : filesUnder(cwd, ["node_modules", ".git"]).map((file) => join(file.parentPath, file.name));
  return files.filter((file) => isMarkdownFile(file) && statSync(file, { throwIfNoEntry: false })?.isFile()).sort();
}
