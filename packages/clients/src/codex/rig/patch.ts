/**
 * The text of a patch for `apply_patch` that writes each file whole, or deletes it if its content is `null`.
 * Codex ends every file that it writes with a newline.
 */
export function patchOf(files: Record<string, string | null>): string {
  const sections = Object.entries(files).flatMap(([path, content]) => {
    if (/[\r\n]/.test(path)) throw new Error(`A patch cannot name ${JSON.stringify(path)}, which has a line break.`);
    if (content === null) return `*** Delete File: ${path}`;
    const lines = content === "" ? [] : content.replace(/\n$/, "").split("\n");
    return [`*** Add File: ${path}`, ...lines.map((line) => `+${line}`)];
  });
  return ["*** Begin Patch", ...sections, "*** End Patch", ""].join("\n");
}

/** What Codex says of a patch that it has applied. */
export function patchReport(patch: string): string {
  const files = [...patch.matchAll(/^\*\*\* (Add|Update|Delete) File: (.*)(?:\r?\n\*\*\* Move to: (.*))?/gm)].map(
    ([, kind = "", path, movedTo]) => `${kind === "Update" ? "M" : kind.charAt(0)} ${movedTo ?? path}\n`,
  );
  return `Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess. Updated the following files:\n${files.join("")}`;
}
