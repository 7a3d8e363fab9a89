import { CLIENT_NAMES, type KitConfig } from "@kit/types/config";
import { z } from "zod";
import { anyObject } from "./building.ts";
import { exact } from "./exact.ts";

const name = z.string().min(1);
const clients = z.array(z.enum(CLIENT_NAMES)).min(1);
const pattern = z.union([z.array(name), z.strictObject({ regex: z.string(), flags: z.string().optional() })]);

const settings = z.strictObject({
  tools: pattern.optional(),
  match: pattern.optional(),
  files: z.array(name).optional(),
  priority: z.number().optional(),
  writes: z.boolean().optional(),
  onlyApproves: z.boolean().optional(),
  timeout: z.number().positive().optional(),
  onFailure: z.enum(["block", "continue"]).optional(),
  maxBlocks: z.int().positive().optional(),
  statusMessage: z.string().optional(),
});

const spec = z.strictObject({
  name,
  app: name.optional(),
  description: z.string().optional(),
  on: z.array(name),
  watches: z.strictObject({ patterns: z.array(name).optional(), keep: z.boolean().optional() }).optional(),
  command: z.array(z.string()).optional(),
  ...settings.shape,
  clients: clients.optional(),
  claudeCode: settings.optional(),
  codex: settings.optional(),
});

const entry = z.strictObject({
  name,
  file: name.optional().describe("The hook file, relative to the project, or npm:<package>."),
  template: name.optional().describe("One of kit's templates, in place of a file."),
  bundle: name.optional().describe("The bundle that it was installed with."),
  collection: name.optional().describe("The collection that installed it."),
  git: z.strictObject({ url: name, commit: name }).optional().describe("Where the file was copied from."),
  on: z.array(name).optional().describe("The events of a plain function, or some of those that a definition names."),
  clients: clients.optional().describe("The clients to run it for, in place of those that it names."),
  enabled: z.boolean().optional(),
  options: anyObject.optional().describe("Handed to the hook as context.options."),
  declares: z.array(spec).optional().describe("Kept by kit: what the file declared when kit last read it."),
});

/** The content of `kit.json` and `kit.local.json`. It is closed, so that a mistyped key is an error. */
export const kitConfigSchema: z.ZodType<KitConfig> = exact(
  z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(1),
    clients: clients.optional().describe("The clients whose settings kit keeps in step. Default: claude-code."),

    hooks: z.array(entry).describe("In install order, which settles ties of priority."),
  }),
);
