import { z } from "zod";
import { anyObject, open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const projectsInput = open({
  method: z.enum([
    "project_info",
    "project_read",
    "project_search",
    "project_write",
    "project_delete",
    "project_memory_list",
    "project_memory_read",
  ]),
  path: z.string().optional(),
  content: z.string().optional(),
  local_path: z.string().optional(),
  present_to_user: z.boolean().optional(),
  query: z.string().optional(),
  n: z.number().optional(),
});

const noticeFields = { notice: z.string().optional() };

const projectDocumentFields = {
  path: z.string(),
  created_at: z.string().nullable(),
  updated_at: z.string().optional(),
};

const projectInfoFields = {
  method: z.literal("project_info"),
  name: z.string(),
  description: z.string(),
  instructions: z.string(),
  docs: z.array(open(projectDocumentFields)),
  files: z.array(open({ path: z.string(), file_kind: z.string(), created_at: z.string().nullable() })).optional(),
  sync_sources: z.array(open({ type: z.string().nullable(), config: anyObject })).optional(),
  knowledge: open({ knowledge_size: z.number(), max_knowledge_size: z.number() }),
  dates_notice: z.string().optional(),
};

const contentsFields = { content: z.string().optional(), local_file: z.string().optional() };

const searchHit = open({
  name: z.string().optional(),
  doc_uuid: z.string().optional(),
  text: z.string().optional(),
  page: z.number().optional(),
  updated_at: z.string().optional(),
  image_attached: z.boolean().optional(),
});

const memoryFileFields = {
  path: z.string(),
  size_bytes: z.number(),
  updated_at: z.string().nullable(),
  truncated: z.boolean(),
};

const projectsResponse = z.discriminatedUnion("method", [
  open({ ...noticeFields, ...projectInfoFields }),
  open({
    ...noticeFields,
    ...projectDocumentFields,
    ...contentsFields,
    method: z.literal("project_read"),
    file_kind: z.string().optional(),
    dates_notice: z.string().optional(),
  }),
  open({
    ...noticeFields,
    method: z.literal("project_search"),
    rag: z.boolean(),
    hits: z.array(searchHit).optional(),
    docs: z.array(z.string()).optional(),
  }),
  open({
    ...noticeFields,
    method: z.literal("project_write"),
    path: z.string(),
    doc_uuid: z.string(),
    replaced: z.boolean(),
    present_to_user: z.boolean().optional(),
    local_path: z.string().optional(),
  }),
  open({ ...noticeFields, method: z.literal("project_delete"), path: z.string(), deleted: z.boolean() }),
  open({
    ...noticeFields,
    method: z.literal("project_memory_list"),
    files: z.array(open(memoryFileFields)),
    truncated: z.boolean(),
  }),
  open({ ...noticeFields, ...memoryFileFields, ...contentsFields, method: z.literal("project_memory_read") }),
]);

export const projectTools: ToolSchemas<"Projects"> = exactTools({
  Projects: { input: projectsInput, response: projectsResponse },
});
