import { fileChanges, fileReads, findSecretRead } from "../../effects/src/about-files.ts";

export * from "../../effects/src/about-files.ts";

/**
 * Run once, before the code cache is saved. It holds only code that has run, and the first call may have been of any
 * tool. Every call pays to read the cache, so this keeps to what most calls do.
 */
export function warmUp(): void {
  const command = `cd src && git log -1 2>&1 | head -5; grep -n "a $x" b >out || echo "$(cat 'a')"`;
  for (const tool_name of ["Bash", "Read", "Edit"]) {
    const event = { tool_name, tool_input: { command, file_path: "a" }, cwd: "/absent" };
    fileChanges(event);
    findSecretRead(fileReads(event));
  }
}
