import { isDeepStrictEqual } from "node:util";
import { formatMcpToolName } from "@kit/runtime";
import { groupBy } from "@kit/shared";
import { emitModule } from "./emit.ts";
import { pascalCase, quote } from "./escape.ts";
import { compareText } from "./schema-document.ts";
import { type McpTool, type NamedTool, outputOf, TOOL_SUFFIXES, toolTypes } from "./tool-types.ts";
import { TypeNames } from "./type-names.ts";
import { type Alias, record, text, type TypeNode, union } from "./type-node.ts";

export type { McpTool };

/** Tools by the name that hooks see. The client spells `a.b` and `a_b` alike, so there may be several. */
type Groups = ReadonlyMap<string, NamedTool[]>;

/**
 * The text of a server's `.types.ts` file. The same tools give the same text, in whatever order they come. A schema
 * that is too large or too deep is typed as unknown, under a comment that says so.
 */
export function generateServerTypes(server: string, tools: readonly McpTool[]): string {
  const prefix = pascalCase(server).replace(/^(?![A-Z])/, "Mcp");
  const names = new TypeNames();
  names.claim(`${prefix}Tool`, ["Request", "Result", "Map", "Name"]);

  const named = distinct(tools).map((tool) => ({
    tool,
    fullName: formatMcpToolName(server, tool.name),
    stem: names.claim(prefix + (pascalCase(tool.name) || "Tool"), TOOL_SUFFIXES),
  }));
  const groups = groupBy(named, ({ fullName }) => fullName);

  const aliases = [...named.flatMap((one) => toolTypes(one, names)), ...summaryTypes(prefix, named, groups)];
  return emitModule(aliases, named.length > 0 ? registration(groups) : undefined);
}

/** Sorted by name. Where a server gives one name to different tools, nothing tells which of them a call means. */
function distinct(tools: readonly McpTool[]): McpTool[] {
  const byName = new Map<string, McpTool>();
  for (const tool of tools) {
    const other = byName.get(tool.name);
    const description = "Not typed: the server lists different tools under this name.";
    byName.set(tool.name, other && !isSame(other, tool) ? { name: tool.name, description } : tool);
  }
  return [...byName.values()].toSorted((a, b) => compareText(a.name, b.name));
}

function isSame(a: McpTool, b: McpTool): boolean {
  try {
    return isDeepStrictEqual(a, b);
  } catch {
    return false; // Too deep to compare, and so too deep to type.
  }
}

const anyOf = (tools: NamedTool[], suffix: string): TypeNode => union(tools.map(({ stem }) => text(stem + suffix)));

function table(groups: Groups, entry: (tools: NamedTool[]) => Record<string, TypeNode>): TypeNode {
  const members = [...groups].map(([name, tools]) => ({
    name,
    type: record(entry(tools)),
    optional: false,
    doc: [],
  }));
  return { kind: "object", members };
}

function summaryTypes(prefix: string, named: NamedTool[], groups: Groups): Alias[] {
  const map = table(groups, (tools) => ({ request: anyOf(tools, "Request"), result: anyOf(tools, "Result") }));
  const fullNames = union([...groups.keys()].map((name) => text(quote(name))));
  return [
    { name: `${prefix}ToolRequest`, type: anyOf(named, "Request"), doc: ["A call of one of this server's tools."] },
    { name: `${prefix}ToolResult`, type: anyOf(named, "Result"), doc: ["A result, as the server sends it."] },
    { name: `${prefix}ToolMap`, type: map, doc: ["Each tool's request and result, by its name."] },
    { name: `${prefix}ToolName`, type: fullNames, doc: ["The name of one of this server's tools."] },
  ];
}

function registration(groups: Groups): TypeNode {
  return table(groups, (tools) => ({
    input: anyOf(tools, "Input"),
    response: text("string | kit.McpContentBlock[]"),
    structured: union(tools.map((one) => text(outputOf(one)))),
  }));
}
