// What writing the types of a large server costs, beside only loading ts-morph, which it uses.
import { createRequire } from "node:module";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "../harness/compare.ts";
import { createProject } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

const description = "Says what this is for, in about as many words as a real server spends on it.";

const schema = {
  type: "object",
  required: ["id", "filter"],
  properties: {
    id: { type: "string", description },
    state: { enum: ["open", "closed", "all"], default: "open", description },
    cursor: { anyOf: [{ type: "string" }, { type: "null" }], description },
    range: { type: "array", prefixItems: [{ type: "number" }, { type: "number" }], minItems: 2, maxItems: 2 },
    labels: { type: "object", additionalProperties: { type: "string" }, description },
    filter: { $ref: "#/$defs/Filter" },
  },
  $defs: {
    Filter: { properties: { field: { type: "string", description }, all: { items: { $ref: "#/$defs/Filter" } } } },
  },
};

export default function mcpGenerate(context: SuiteContext): Promise<string[]> {
  const project = createProject(context);
  const generator = import.meta.resolve("@kit/mcp-codegen");
  const row = (name: string, file: string, source: string, expected: string, time?: number) => {
    writeFileSync(join(project.dir, file), source);
    const isRight = ([stdout = ""]: string[]) => stdout.includes(expected);
    return { name, project, commands: [`node ${file}`], payload, isRight, limits: { time } };
  };
  const payload = JSON.stringify(
    Array.from({ length: 300 }, (_, n) => ({
      name: `tool_${n}`,
      description,
      inputSchema: schema,
      outputSchema: schema,
    })),
  );

  const load = `console.log(typeof require(${JSON.stringify(createRequire(generator).resolve("ts-morph"))}).Project);`;
  const generate = `import { json } from "node:stream/consumers";
    import { generateServerTypes } from ${JSON.stringify(generator)};
    console.log(generateServerTypes("big", await json(process.stdin)));`;
  const rows = [
    row("importing ts-morph", "load.cjs", load, "function"),
    row("generating 300 tools", "generate.mjs", generate, "export type BigTool299OutputFilter", 3),
  ];
  return compare(rows, Math.min(context.runs, 5));
}
