import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** A folder that goes when the test ends, and is the home folder until then. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
  vi.stubEnv("HOME", dir);
  // The variables that move a client's folder out of the home folder.
  for (const name of Object.keys(process.env)) if (/_(?:HOME|CONFIG_DIR)$/.test(name)) vi.stubEnv(name, "");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(dir, { recursive: true, force: true });
  });
  const write = (file: string, content: string | Buffer | object[]) => {
    const path = join(dir, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Array.isArray(content) ? jsonl(content) : content);
    return path;
  };
  return { dir, write };
}

export const jsonl = (lines: object[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

const base = { sessionId: "s", cwd: "/p" };
export const user = (content: unknown, more = {}) => ({ type: "user", ...base, message: { content }, ...more });
const assistant = (content: unknown, more = {}) => ({
  type: "assistant",
  ...base,
  message: { content },
  ...more,
});
export const says = (text: string, more = {}) => assistant([{ type: "text", text }], more);
export const use = (id: string, name: string, input: object, more = {}) =>
  assistant([{ type: "tool_use", id, name, input }], more);
export const answer = (id: string, content = "", is_error = false, more = {}) =>
  user([{ type: "tool_result", tool_use_id: id, content, is_error }], more);

let calls = 0;
export const call = (name: string, input: object, result = "", failed = false, more = {}) => [
  use(`t${++calls}`, name, input, more),
  answer(`t${calls}`, result, failed, more),
];
export const bash = (command: string, failed = false) => call("Bash", { command }, "", failed);
export const create = (file: string) => call("Write", { file_path: `/p/${file}` }, "File created successfully");
export const overwrite = (file: string) => call("Write", { file_path: `/p/${file}` }, "The file has been updated");
