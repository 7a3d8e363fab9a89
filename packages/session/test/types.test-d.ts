import { expectTypeOf, test } from "vitest";
import { createClientWithPreset, type SendResult } from "../src/index.ts";

test("a failed result has an error", () => {
  expectTypeOf<Extract<SendResult, { success: false }>["error"]>().toEqualTypeOf<string>();
});

test("unsafe overrides do not compile", () => {
  expectTypeOf(createClientWithPreset("development", { allowedTools: ["Bash"] })).toHaveProperty("options");
  // @ts-expect-error question cannot write
  createClientWithPreset("question", { tools: ["Write"] });
  // @ts-expect-error question has no MCP servers
  createClientWithPreset("question", { mcpServers: {} });
  // @ts-expect-error no preset bypasses permissions
  createClientWithPreset("development", { permissionMode: "bypassPermissions" });
});
