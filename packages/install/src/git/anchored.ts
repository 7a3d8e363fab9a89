import { posix } from "node:path";
import { JsonDocument } from "@kit/clients/settings";
import { isRecord, messageOf } from "@kit/shared";
import { refusal, type RepositoryFile } from "./fetch.ts";
import type { GitSource } from "./url.ts";

/**
 * A command hook's file with `./` before each name of a repository's file, since the command runs in the project's
 * folder. `entry` is its path in the repository, and `staged` that of its copy.
 */
export function anchored(staged: string, entry: string, files: readonly RepositoryFile[], source: GitSource): string {
  let document: JsonDocument;
  try {
    document = new JsonDocument(staged);
  } catch (error) {
    throw refusal(source, messageOf(error).replaceAll(staged, entry));
  }
  const { value } = document;
  if (!isRecord(value) || !("command" in value)) throw refusal(source, `its ${entry} has no "command".`);
  const command: unknown[] = Array.isArray(value.command) ? value.command : [];
  for (const [index, argument] of command.entries()) {
    const file = files.find((one) => posix.relative(posix.dirname(entry), one.path) === argument);
    // A program such as `make` is not the repository's just because a plain file has that name.
    if (file && (index > 0 || file.executable || /[/.]/.test(String(argument))))
      document.set(["command", index], `./${String(argument)}`);
  }
  return document.text;
}
