import { fieldsOf } from "@kit/shared";
import { Converter } from "./convert.ts";
import { commentLines, quote } from "./escape.ts";
import { PastLimit } from "./limits.ts";
import { SchemaDocument } from "./schema-document.ts";
import { settle } from "./settle.ts";
import type { TypeNames } from "./type-names.ts";
import { type Alias, ANY_OBJECT, intersection, record, text, type TypeNode, UNKNOWN } from "./type-node.ts";

/** A tool as a server's `tools/list` describes it. The schemas are JSON Schema, and need not be valid. */
export interface McpTool {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema?: unknown;
  outputSchema?: unknown;
}

/** A tool with its name as the client spells it, and the start of its types' names. */
export interface NamedTool {
  tool: McpTool;
  fullName: string;
  stem: string;
}

export const TOOL_SUFFIXES: readonly string[] = ["Input", "Output", "Request", "Result"];

/** The type of a tool's `structuredContent`. */
export const outputOf = ({ tool, stem }: NamedTool): string => (tool.outputSchema ? `${stem}Output` : "unknown");

/** The types of one tool, and all that they refer to. */
export function toolTypes(named: NamedTool, names: TypeNames): Alias[] {
  const { tool, fullName, stem } = named;
  const request = record({ name: text(quote(fullName)), arguments: text(`${stem}Input`) });
  return [
    { name: `${stem}Request`, type: request, doc: commentLines(tool.description || tool.title) },
    { name: `${stem}Result`, type: text(`kit.McpToolResult<${outputOf(named)}>`), doc: [] },
    // Whatever the schema says, arguments are an object.
    ...schemaTypes({ type: "object", ...fieldsOf(tool.inputSchema) }, `${stem}Input`, names, ANY_OBJECT),
    ...(tool.outputSchema ? schemaTypes(tool.outputSchema, `${stem}Output`, names, UNKNOWN) : []),
  ];
}

function schemaTypes(schema: unknown, name: string, names: TypeNames, bound: TypeNode): Alias[] {
  try {
    const aliases = new Converter(new SchemaDocument(schema), name, names).convert();
    if (!settle(aliases).isObject) aliases[0].type = intersection([bound, aliases[0].type]);
    return aliases;
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return [{ name, type: bound, doc: [`Not typed: the schema ${error.message}.`] }];
  }
}
