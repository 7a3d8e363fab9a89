import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateServerTypes } from "@kit/mcp-codegen";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { compile, nodesOf, repoDir } from "./compile.ts";
import { FEATURES } from "./features.ts";

const takes = (value: unknown, root?: object) => ({
  type: "object",
  properties: { value },
  required: ["value"],
  ...root,
});

test.each(["current", "5.0"] as const)("each feature accepts right values and rejects wrong ones (%s)", (compiler) => {
  const features = Object.entries(FEATURES);
  const tools = features.map(([name, { schema, root }]) => {
    return { name, inputSchema: takes(schema, root), outputSchema: takes(schema, root) };
  });
  const checks = features.flatMap(([name, { right, wrong }]) =>
    [`kit.ToolInput<"mcp__s__${name}">`, `kit.McpStructuredResult<"mcp__s__${name}">`].flatMap((type) => {
      const check = (value: unknown) => `accept<${type}>({ value: ${JSON.stringify(value)} });`;
      return [...right.map(check), ...wrong.map((value) => `/* ${name} */ // @ts-expect-error\n${check(value)}`)];
    }),
  );
  const use = ['import type * as kit from "@kit/types";', "declare function accept<T>(value: T): void;", ...checks];
  expect(compile({ "s.ts": generateServerTypes("s", tools), "use.ts": use.join("\n") }, compiler)).toBe("");
});

test.each(["current", "5.0"] as const)("names, summary types and hook types fit together (%s)", (compiler) => {
  const tools = [
    { name: "read", inputSchema: takes({ type: "number" }), outputSchema: takes({ type: "string" }) },
    { name: "a.b", inputSchema: takes({ const: "dot" }) },
    { name: "a_b", inputSchema: takes({ const: "bar" }) },
    { name: "either", inputSchema: { type: "object", anyOf: [takes({ const: 1 }), takes({ const: 2 })] } },
    ...["tool", "API-get-user", "getUserById", "", "日本"].map((name) => ({ name })),
  ];
  const use = `
    import type * as kit from "@kit/types";
    import type * as F from "./file.js";
    import type { Mcp1PasswordToolName } from "./none.js";
    type Same<A, B> = [A, B] extends [B, A] ? true : false;
    export const same: true[] = [] as (
      | Same<kit.ToolInput<"mcp__file__read">, { value: number }>
      | Same<kit.ToolInput<"mcp__file__a_b">["value"], "dot" | "bar">
      | Same<kit.ToolInput<"mcp__file__either">["value"], 1 | 2>
      | Same<F.FileReadResult["structuredContent"], { value: string } | undefined>
      | Same<F.FileToolMap["mcp__file__read"], { request: F.FileReadRequest; result: F.FileReadResult }>
      | Same<F.FileToolRequest["name"], F.FileToolName>
      | Same<F.FileApiGetUserRequest["name"], "mcp__file__API-get-user">
      | Same<F.FileGetUserByIdRequest["arguments"], Record<string, unknown>>
      | Same<Mcp1PasswordToolName, never>
    )[];
    export const pre: kit.PreToolUseMcpHook<F.FileToolRequest> = (input) => {
      if (input.tool_name === "mcp__file__read") input.tool_input.value.toFixed();
      // @ts-expect-error it is another server's
      if (input.tool_name === "mcp__mcp__x") return;
    };
    export const post: kit.PostToolUseMcpHook<F.FileReadRequest> = (input) => {
      if (typeof input.tool_response !== "string") input.tool_response[0]?.type.repeat(input.tool_input.value);
      // @ts-expect-error Claude Code sends no wrapper
      input.tool_response.content;
    };
    export const open: kit.PreToolUseMcpHook = (input) => ({ systemMessage: input.tool_name + String(input.tool_input.x) });
    export const openPost: kit.PostToolUseMcpHook = (input) => ({ systemMessage: String(input.tool_response.length) });
    export const plain: kit.PreToolUseHook = (input) => {
      if (input.tool_name === "mcp__file__read") input.tool_input.value.toFixed();
      input satisfies kit.AnyToolEvent;
    };`;
  const files = {
    // FileReadInput and McpToolResult are also exports of @kit/types.
    "file.ts": generateServerTypes("file", tools),
    "mcp.ts": generateServerTypes("mcp", [{ name: "x" }]),
    "twin.ts": generateServerTypes("file", tools),
    "none.ts": generateServerTypes("1password", []),
    "use.ts": use,
  };
  expect(compile(files, compiler)).toBe("");
});

test("descriptions and defaults become doc comments", () => {
  const inputSchema = takes({ type: "string", description: "Like **/*.ts", default: "a", deprecated: true });
  const text = generateServerTypes("s", [{ name: "find", description: "Finds.", inputSchema }]);
  expect(text).toContain("/** Finds. */\nexport type SFindRequest");
  expect(text).toContain('  /**\n   * Like **\\/*.ts\n   * @default "a"\n   * @deprecated\n   */\n  value: string;');
});

const lists = join(repoDir, "../shared/data/mcp");

test("the tool lists of real servers compile, with no `any` and no fallback", ({ skip }) => {
  skip(!existsSync(lists), "The lists of real servers are not beside the repository.");
  const names = readdirSync(lists).filter((name) => name.endsWith(".json"));
  const files = names.map((name) => {
    const { tools } = JSON.parse(readFileSync(join(lists, name), "utf8"));
    return [`${name}.ts`, generateServerTypes(name.replace(".json", ""), tools)] as const;
  });
  expect(files).not.toHaveLength(0);
  for (const [, text] of files) {
    expect(nodesOf(text).some((node) => node.kind === ts.SyntaxKind.AnyKeyword)).toBe(false);
    expect(text).not.toContain("Not typed");
  }
  expect(compile(Object.fromEntries(files))).toBe("");
});
