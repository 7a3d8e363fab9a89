import { z } from "zod";
import { open } from "../../building.ts";
import { exactTools, patchHunk, type ToolSchemas } from "./common.ts";

const gitDiff = open({
  filename: z.string(),
  status: z.enum(["modified", "added"]),
  additions: z.number(),
  deletions: z.number(),
  changes: z.number(),
  patch: z.string(),
  repository: z.string().nullable().optional(),
});

const fileChangeFields = {
  filePath: z.string(),
  originalFile: z.string().nullable(),
  structuredPatch: z.array(patchHunk),
  gitDiff: gitDiff.optional(),
  staged: z.boolean().optional(),
};

const fileEditResponse = open({
  ...fileChangeFields,
  oldString: z.string(),
  newString: z.string(),
  replaceAll: z.boolean(),
  userModified: z.boolean(),
});

const notebookEditInput = open({
  notebook_path: z.string(),
  cell_id: z.string().optional(),
  new_source: z.string(),
  cell_type: z.enum(["code", "markdown"]).optional(),
  edit_mode: z.enum(["replace", "insert", "delete"]).optional(),
});

const notebookEditResponse = open({
  notebook_path: z.string(),
  cell_id: z.string().optional(),
  cell_type: z.enum(["code", "markdown"]),
  old_cell_type: z.enum(["code", "markdown", "raw"]).optional(),
  new_source: z.string(),
  old_source: z.string().optional(),
  language: z.string(),
  edit_mode: z.string(),
  error: z.string().optional(),
  original_file: z.string(),
  updated_file: z.string(),
});

const fileReadInput = open({
  file_path: z.string(),
  offset: z.number().optional(),
  limit: z.number().optional(),
  pages: z.string().optional(),
  allow_large: z.boolean().optional(),
});

const imageType = z.enum(["image/jpeg", "image/png", "image/gif", "image/webp"]);

const fileReadResponse = z.discriminatedUnion("type", [
  open({
    type: z.literal("text"),
    file: open({
      filePath: z.string(),
      content: z.string(),
      numLines: z.number(),
      startLine: z.number(),
      totalLines: z.number(),
      truncatedByTokenCap: z.boolean().optional(),
      notText: z.enum(["utf16be", "utf32le", "not_utf8", "nul", "utf16le_odd_length"]).optional(),
    }),
    artifactRead: open({ slug: z.string(), ver: z.string() }).optional(),
  }),
  open({
    type: z.literal("image"),
    file: open({
      base64: z.string(),
      type: imageType,
      originalSize: z.number(),
      dimensions: open({
        originalWidth: z.number().optional(),
        originalHeight: z.number().optional(),
        displayWidth: z.number().optional(),
        displayHeight: z.number().optional(),
      }).optional(),
    }),
  }),
  open({
    type: z.literal("notebook"),
    file: open({
      filePath: z.string(),
      cells: z.array(z.unknown()),
      part: open({ firstCell: z.number(), totalCells: z.number() }).optional(),
    }),
  }),
  open({ type: z.literal("pdf"), file: open({ filePath: z.string(), base64: z.string(), originalSize: z.number() }) }),
  open({
    type: z.literal("parts"),
    file: open({ filePath: z.string(), originalSize: z.number(), count: z.number(), outputDir: z.string() }),
    firstPage: z.number().optional(),
    pages: z.array(open({ base64: z.string(), mediaType: imageType, error: z.string().optional() })).optional(),
  }),
]);

const fileWriteResponse = open({
  ...fileChangeFields,
  type: z.enum(["create", "update"]),
  content: z.string(),
  userModified: z.boolean().optional(),
});

export const fileTools: ToolSchemas<"Edit" | "NotebookEdit" | "Read" | "Write"> = exactTools({
  Edit: {
    input: open({
      file_path: z.string(),
      old_string: z.string(),
      new_string: z.string(),
      replace_all: z.boolean().optional(),
    }),
    response: fileEditResponse,
  },
  NotebookEdit: { input: notebookEditInput, response: notebookEditResponse },
  Read: { input: fileReadInput, response: fileReadResponse },
  Write: { input: open({ file_path: z.string(), content: z.string() }), response: fileWriteResponse },
});
