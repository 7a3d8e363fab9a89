import { isRecord } from "@kit/shared";
import { LIMITS } from "../generate/limits.ts";
import type { McpTool } from "../generate/server-types.ts";
import { ServerFailure } from "./failure.ts";
import { privateValues, type ServerSettings } from "./private-values.ts";

const PROSE = new Set(["description", "title", "$comment"]);
const VALUES = new Set(["default", "examples", "enum", "const", "pattern"]);

/**
 * The tools without any of the server's own settings, which some servers echo. They are cut out of descriptions, and a
 * keyword such as `enum` that holds one is dropped, which only widens the type. In a name, one is a failure.
 */
export function withoutSecrets(tools: readonly McpTool[], server: ServerSettings): McpTool[] {
  const { all, sensitive } = privateValues(server);
  const holds = (value: unknown): boolean =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flat().some(holds)
      : sensitive.some((secret) => String(value).includes(secret));
  const cut = (text: string): string => all.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);

  function clean(value: unknown, isNameTable = false): unknown {
    if (Array.isArray(value)) return value.map((item) => clean(item));
    const exposed = isRecord(value) ? Object.keys(value) : value;
    if (holds(exposed))
      throw new ServerFailure("a name in its tools repeats one of its private settings, so no types were written.");
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (isNameTable) return [[key, clean(item)]];
      if (PROSE.has(key) && typeof item === "string") return [[key, cut(item)]];
      if (!VALUES.has(key)) return [[key, clean(item, /^(?:properties|\$defs|definitions)$/.test(key))]];
      const illustrates = key === "default" || key === "examples";
      return holds(item) || (illustrates && cut(JSON.stringify(item)) !== JSON.stringify(item)) ? [] : [[key, item]];
    });
    return Object.fromEntries(entries);
  }
  return tools.map(({ name, title, description, inputSchema, outputSchema }) =>
    clean(shallow({ name, title, description, inputSchema, outputSchema })),
  ) as McpTool[];
}

/** Cut off where a schema is already too deep to be typed, so that one tool cannot overflow the stack for them all. */
function shallow(value: unknown, levels: number = 2 * LIMITS.depth): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (levels === 0) return null;
  if (Array.isArray(value)) return value.map((item) => shallow(item, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shallow(item, levels - 1)]));
}
