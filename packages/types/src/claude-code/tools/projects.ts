/** Arguments of `Projects`, which works on the documents of a hosted project. `local_path` uploads a local file. */
export type ProjectsInput = {
  method:
    | "project_info"
    | "project_read"
    | "project_search"
    | "project_write"
    | "project_delete"
    | "project_memory_list"
    | "project_memory_read";
  path?: string;
  content?: string;
  local_path?: string;
  present_to_user?: boolean;
  query?: string;
  n?: number;
};

type ProjectDocument = { path: string; created_at: string | null; updated_at?: string };

type MemoryFile = { path: string; size_bytes: number; updated_at: string | null; truncated: boolean };

type Contents = { content?: string; local_file?: string };

type ProjectInfo = {
  method: "project_info";
  name: string;
  description: string;
  instructions: string;
  docs: ProjectDocument[];
  files?: { path: string; file_kind: string; created_at: string | null }[];
  sync_sources?: { type: string | null; config: Record<string, unknown> }[];
  knowledge: { knowledge_size: number; max_knowledge_size: number };
  dates_notice?: string;
};

type SearchHit = {
  name?: string;
  doc_uuid?: string;
  text?: string;
  page?: number;
  updated_at?: string;
  image_attached?: boolean;
};

/** What `Projects` returned. It narrows on `method`. */
export type ProjectsResponse = { notice?: string } & (
  | ProjectInfo
  | (ProjectDocument & Contents & { method: "project_read"; file_kind?: string; dates_notice?: string })
  | { method: "project_search"; rag: boolean; hits?: SearchHit[]; docs?: string[] }
  | {
      method: "project_write";
      path: string;
      doc_uuid: string;
      replaced: boolean;
      present_to_user?: boolean;
      local_path?: string;
    }
  | { method: "project_delete"; path: string; deleted: boolean }
  | { method: "project_memory_list"; files: MemoryFile[]; truncated: boolean }
  | (MemoryFile & Contents & { method: "project_memory_read" })
);
