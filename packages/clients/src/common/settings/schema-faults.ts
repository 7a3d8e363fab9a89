import { z } from "zod";
import type { SettingsFault } from "./contract.ts";

export function schemaFaults(
  schema: z.ZodType,
  value: unknown,
  dropsFile: (path: PropertyKey[]) => boolean,
): SettingsFault[] {
  const issues = schema.safeParse(value, { reportInput: true }).error?.issues ?? [];
  return issues.map(({ path, message, input }) => ({
    place: z.core.toDotPath(path),
    problem: input === undefined ? "is missing" : `is not valid (${message.replace(/^Invalid \w+: /, "")})`,
    cure:
      input === undefined && path.length === 4 && path[3] === "hooks"
        ? 'Wrap the handler in a group: { "hooks": [ … ] }.'
        : "Correct or remove it.",
    dropsFile: dropsFile(path),
  }));
}
