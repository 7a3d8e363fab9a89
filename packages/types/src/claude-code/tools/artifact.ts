/** Arguments of `Artifact`, which publishes and manages hosted pages. `file_path` and `file_paths` leave the machine. */
export type ArtifactInput = {
  action?:
    | "publish"
    | "read"
    | "status"
    | "list"
    | "list_types"
    | "watch"
    | "unwatch"
    | "pin"
    | "unpin"
    | "upload_asset"
    | "list_assets"
    | "read_asset"
    | "delete_asset";
  url?: string;
  file_path?: string;
  file_paths?: string[];
  out_dir?: string;
  asset_id?: string;
  title?: string;
  description?: string;
  label?: string;
  icon?: string;
  favicon?: string;
  prompt?: string;
  force?: boolean;
  pin?: boolean;
  origin?: "person";
  capabilities?: Record<string, unknown>;
  contract?: string;
  search?: string;
  scope?: "mine" | "shared" | "all";
  limit?: number;
  page_token?: string;
  after?: string;
};

type Published = {
  url: string;
  path: string;
  artifact_id?: string;
  title?: string;
  version?: string;
  seq?: number;
  contract?: string;
  capabilities?: unknown;
  stored?: {
    contract: string;
    preferredContract?: string;
    capabilities?: Record<string, unknown>;
    carried?: boolean;
    read?: string;
  };
  updated?: boolean;
  unchanged?: true;
  created_this_turn?: true;
  owned?: boolean;
  pinned?: boolean;
  icon?: string;
  iconDropped?: true;
  faviconSent?: true;
  audience?: string;
  folder_audience?: "others" | "unknown";
  outsiders_invited?: true;
  liveSubscription?: string;
  publishesRemaining?: number;
  publishesResetAt?: number;
  warnings?: string[];
};

type Listing = {
  artifacts: {
    title: string;
    url: string;
    favicon?: string;
    updatedAt?: string;
    lastViewedAt?: string;
    rel?: "mine" | "shared";
    role?: "editor" | "commenter" | "reader" | "viewer";
    external?: true;
    outsidersMayHaveWritten?: true;
    listedKind?: string;
    pinned?: boolean;
  }[];
  total?: number;
  total_at_least?: true;
  truncated?: boolean;
  next_page_token?: string;
  pins_enabled?: boolean;
  scope?: "shared" | "all";
  external_listed?: true;
  search?: { text?: string; foreign?: true };
};

type PageRead = {
  read: {
    url: string;
    title?: string;
    code: number;
    codeText: string;
    bytes: number;
    result: string;
    durationMs: number;
  };
  owned?: boolean;
  artifactRead?: { slug: string; ver?: string; seeded?: false };
};

type WatchStarted = {
  url: string;
  watching: boolean;
  outcome: string;
  reason?: string;
  detail?: string;
  note?: string;
  status?: number;
  task_id?: string;
  trigger_id?: string;
  rail?: string;
  events?: string[];
  since?: number;
  token_expires_at?: number;
  durable_since?: string;
  durable_skip_reason?: string;
};

type Watches = {
  watches: (
    | {
        url: string;
        task_id: string;
        since: number;
        explicit: boolean;
        connected: boolean;
        connecting?: boolean;
        token_expires_at: number;
        armed_via?: string;
      }
    | { url: string; rail: "durable_wake"; trigger_id: string; since: string; events?: string[]; restored?: boolean }
    | { url: string; rail: "live_stopped"; stop_kind: string; since?: number; explicit?: boolean; armed_via?: string }
  )[];
  filter_url?: string;
  arms?: {
    url: string;
    state: string;
    rail?: string;
    at?: number;
    reconnect?: boolean;
    next_in_s?: number;
    failures?: number;
    max_failures?: number;
    last_failure?: string;
    reason?: string;
    detail?: string;
    server_message?: string;
  }[];
};

type Asset = { id: string; size_bytes: number; content_type: string; sha256?: string };

type UploadedAsset = Asset & { url: string; file_name: string };

type UploadResult =
  | (UploadedAsset & { file_path: string; status: "uploaded" })
  | { file_path: string; status: "failed" | "not_attempted"; reason: string; message: string; may_be_stored?: true };

type AssetWrite = { written?: { url: string }; owned?: boolean };

type Authorship = { cowritten?: true; outside_writer?: true };

type AssetList = Authorship & {
  url: string;
  assets: (Asset & { url: string; created_at: string })[];
  usage: { files: number; bytes: number; max_files: number; max_bytes: number };
  next?: string;
};

/** What `Artifact` returned. No field names the action, so narrow it with `in`. */
export type ArtifactResponse =
  | Published
  | Listing
  | PageRead
  | Watches
  | { watch: WatchStarted }
  | { unwatch: { url: string; was_watching: boolean } }
  | { pin: { action: "pin" | "unpin"; url: string; pinned: boolean; title?: string } }
  | { asset_list: AssetList }
  | { asset_read: Asset & Authorship & { path: string; public_read?: true; foreign?: true } }
  | (AssetWrite & { asset_upload: UploadedAsset })
  | (AssetWrite & { asset_uploads: { url: string; results: UploadResult[] } })
  | (AssetWrite & { asset_delete: { id: string; deleted: boolean } });
