import {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  parseMcpToolName,
} from "@kit/runtime";
import * as fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["mcp__next-devtools__browser_eval", "next-devtools", "browser_eval"],
  ["mcp__my_server__read", "my_server", "read"],
  ["mcp__notes___reset", "notes", "_reset"],
  ["mcp___private__a__b", "_private", "a__b"],
])("%s is split", (name, server, tool) => {
  expect(parseMcpToolName(name)).toEqual({ server, tool });
  expect([isMcpTool(name), extractMcpServerName(name), extractMcpToolName(name)]).toEqual([true, server, tool]);
});

test.each(
  ["Read", "mcp__", "mcp__db", "mcp__db__", "mcp____a", `mcp__${"-".repeat(1e6)}`].map((name) => [
    name.slice(0, 12),
    name,
  ]),
)("%s is no MCP tool", (_, name) => {
  expect([isMcpTool(name), parseMcpToolName(name), extractMcpServerName(name)]).toEqual([false, null, null]);
});

test("names are spelled as Claude Code spells them", () => {
  expect(formatMcpToolName("my.server", "a.b c")).toBe("mcp__my_server__a_b_c");
  expect(formatMcpToolName("a__B", "x-y")).toBe("mcp__a__B__x-y");
});

test("an event settles where the server's name ends", async () => {
  const part = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), minLength: 1 });
  await fc.assert(
    fc.property(part("a", "_", ".", "-"), part("a", "_", "-"), (server, tool) => {
      const event = { tool_name: formatMcpToolName(server, tool), mcp_server: { name: server } };
      expect(parseMcpToolName(event)).toEqual({ server, tool });
    }),
    { seed: 7 },
  );
  expect(parseMcpToolName({ tool_name: "mcp__a__b", mcp_server: { name: "other" } })).toEqual({
    server: "a",
    tool: "b",
  });
});

test.each([
  ['{"count":2}', { count: 2 }],
  [{ content: [], structuredContent: { count: 2 } }, { count: 2 }],
  [[{ type: "text", text: '{"count":2}' }], undefined],
  [{ content: [], structuredContent: null }, undefined],
  ["Error: result (300,000 characters) exceeds maximum allowed tokens.", undefined],
])("the structured result of %j", (tool_response, result) => {
  expect(getStructuredResult({ tool_name: "mcp__a__b", tool_response })).toEqual(result);
  expect(getStructuredResult({ tool_name: "Bash", tool_response })).toBeUndefined();
});
