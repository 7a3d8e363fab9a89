import { checkoutOf } from "@kit/shared";
import { expect, onTestFinished, test, vi } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { servers } from "./servers.ts";

const [OURS, MINE] = [".gemini/settings.json", "../home/.gemini/settings.json"];

function declaredIn(project: Project) {
  vi.stubEnv("GEMINI_CLI_HOME", project.home).stubEnv("WORD", "word").stubEnv("EMPTY", "");
  vi.stubEnv("GEMINI_CLI_TRUST_WORKSPACE", undefined).stubEnv("GEMINI_CLI_TRUSTED_FOLDERS_PATH", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  return servers.declared(checkoutOf(project.dir));
}

test("a project's servers come first and need trust, and either scope's lists switch a server off", () => {
  const server = { command: "x" };
  const project = new Project({
    [OURS]: `\uFEFF// Ours\r\n${JSON.stringify({ mcpServers: { a: server }, mcp: { excluded: ["b"] } })}\r\n`,
    [MINE]: { mcpServers: { a: server, b: server, c: server }, mcp: { allowed: ["a", "b"] } },
  });
  const states = () => declaredIn(project).map(({ scope, name, status }) => `${scope} ${name} ${status}`);
  expect(states()).toEqual(["project a unapproved", "user a enabled", "user b enabled", "user c disabled"]);
  project.write({ "../home/.gemini/trustedFolders.json": { [project.dir]: "TRUST_FOLDER" } });
  expect(states()).toEqual(["project a enabled", "user a enabled", "user b disabled", "user c disabled"]);
});

test.each([
  [
    { command: "$WORD", args: ["${WORD}s", "${EMPTY:-else}", "$KIT_UNSET"], env: { A: "b" }, cwd: "sub" },
    { type: "stdio", command: "word", args: ["words", "else", "$KIT_UNSET"], env: { A: "b" }, cwd: "sub" },
  ],
  [
    { url: "u", headers: { A: "$WORD" } },
    { type: "http", url: "u", headers: { A: "word" } },
  ],
  [
    { url: "u", type: "sse" },
    { type: "sse", url: "u", headers: {} },
  ],
  [
    { url: "u", httpUrl: "h", type: "sse" },
    { type: "http", url: "h", headers: {} },
  ],
  [{}, 'it needs a "command", a "url" or an "httpUrl"'],
  [{ command: "x", args: "y" }, '"args" must be a list of strings'],
])("the connection of %j", (server, connection) => {
  const [one] = declaredIn(new Project({ [MINE]: { mcpServers: { a: server } } }));
  expect(one?.connection).toEqual(connection);
  expect(one?.variables.includes("WORD")).toBe(JSON.stringify(server).includes("WORD"));
});
