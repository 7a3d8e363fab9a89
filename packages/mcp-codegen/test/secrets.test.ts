import type { McpConnection } from "@kit/clients/servers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateServerTypes } from "../src/index.ts";
import { withoutSecrets } from "../src/sync/secrets.ts";

const stdio = (args: string[], env = {}): McpConnection => ({ type: "stdio", command: "x", args, env });
const http = (url: string, headers = {}): McpConnection => ({ type: "http", url, headers });
const server = (connection: McpConnection) => ({ name: "s", connection, variables: [] });

test("a secret is removed, wherever it was given and wherever it is echoed", async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{8}[0-9][A-Za-z0-9]{0,20}$/), (secret) => {
      const property = { description: `a${secret}`, default: { a: secret }, enum: [secret], const: secret };
      const tools = [{ name: "t", description: secret, inputSchema: { properties: { description: property } } }];
      for (const connection of [
        stdio([secret]),
        stdio([`--key=${secret}`]),
        stdio(["--header", `Authorization: Bearer ${secret}`]),
        stdio([], { DB: `postgres://me:${secret}@db/x` }),
        http(`https://example.com/${secret}/mcp`),
        http(`https://example.com/?k=${secret}`),
        http("https://example.com", { Authorization: `Bearer ${secret}` }),
      ]) {
        expect(JSON.stringify(withoutSecrets(tools, server(connection)))).not.toContain(secret);
        expect(() => withoutSecrets([{ name: secret }], server(connection))).toThrow("private settings");
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("an ordinary setting changes no type", () => {
  const inputSchema = { properties: { production: { enum: ["production", "test", true] } }, required: ["production"] };
  const settings = server(stdio(["--read-only", "."], { MODE: "production", USE_AUTH: "true" }));
  expect(withoutSecrets([{ name: "t", inputSchema }], settings)).toEqual([{ name: "t", inputSchema }]);
});

test("a schema too deep for the stack costs only its own tool's types", () => {
  const deep: unknown = JSON.parse(`${'{"items":'.repeat(20_000)}{}${"}".repeat(20_000)}`);
  const tools = [
    { name: "deep", inputSchema: deep },
    { name: "flat", inputSchema: { properties: { sql: { type: "string" } } } },
  ];
  const text = generateServerTypes("s", withoutSecrets(tools, server(stdio([]))));
  expect(text).toContain("Not typed: the schema is nested more than 100 levels deep.");
  expect(text).toContain("sql?: string");
});
