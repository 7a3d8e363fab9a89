import type { PermissionMode, PermissionUpdate } from "@kit/types";
import { z } from "zod";
import type { open } from "../building.ts";
import { exact } from "../exact.ts";

export const permissionMode: z.ZodType<PermissionMode> = exact(
  z.enum(["default", "acceptEdits", "bypassPermissions", "plan", "dontAsk", "auto"]),
);

const destination = z.enum(["userSettings", "projectSettings", "localSettings", "session", "cliArg"]);

/** Events suggest updates and replies send them, so `object` decides what becomes of unknown fields. */
export function permissionUpdate(object: typeof open): z.ZodType<PermissionUpdate> {
  return exact(
    z.discriminatedUnion("type", [
      object({
        type: z.enum(["addRules", "replaceRules", "removeRules"]),
        rules: z.array(object({ toolName: z.string(), ruleContent: z.string().optional() })),
        behavior: z.enum(["allow", "deny", "ask"]),
        destination,
      }),
      object({ type: z.literal("setMode"), mode: permissionMode, destination }),
      object({ type: z.enum(["addDirectories", "removeDirectories"]), directories: z.array(z.string()), destination }),
    ]),
  );
}
