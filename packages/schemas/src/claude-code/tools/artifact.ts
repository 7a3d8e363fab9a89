import { z } from "zod";
import { anyObject, open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const artifactInput = open({
  action: z
    .enum([
      "publish",
      "read",
      "status",
      "list",
      "list_types",
      "watch",
      "unwatch",
      "pin",
      "unpin",
      "upload_asset",
      "list_assets",
      "read_asset",
      "delete_asset",
    ])
    .optional(),
  url: z.string().optional(),
  file_path: z.string().optional(),
  file_paths: z.array(z.string()).optional(),
  out_dir: z.string().optional(),
  asset_id: z.string().optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  label: z.string().optional(),
  icon: z.string().optional(),
  favicon: z.string().optional(),
  prompt: z.string().optional(),
  force: z.boolean().optional(),
  pin: z.boolean().optional(),
  origin: z.literal("person").optional(),
  capabilities: anyObject.optional(),
  contract: z.string().optional(),
  search: z.string().optional(),
  scope: z.enum(["mine", "shared", "all"]).optional(),
  limit: z.number().optional(),
  page_token: z.string().optional(),
  after: z.string().optional(),
});

const published = open({
  url: z.string(),
  path: z.string(),
  artifact_id: z.string().optional(),
  title: z.string().optional(),
  version: z.string().optional(),
  seq: z.number().optional(),
  contract: z.string().optional(),
  capabilities: z.unknown().optional(),
  stored: open({
    contract: z.string(),
    preferredContract: z.string().optional(),
    capabilities: anyObject.optional(),
    carried: z.boolean().optional(),
    read: z.string().optional(),
  }).optional(),
  updated: z.boolean().optional(),
  unchanged: z.literal(true).optional(),
  created_this_turn: z.literal(true).optional(),
  owned: z.boolean().optional(),
  pinned: z.boolean().optional(),
  icon: z.string().optional(),
  iconDropped: z.literal(true).optional(),
  faviconSent: z.literal(true).optional(),
  audience: z.string().optional(),
  folder_audience: z.enum(["others", "unknown"]).optional(),
  outsiders_invited: z.literal(true).optional(),
  liveSubscription: z.string().optional(),
  publishesRemaining: z.number().optional(),
  publishesResetAt: z.number().optional(),
  warnings: z.array(z.string()).optional(),
});

const listing = open({
  artifacts: z.array(
    open({
      title: z.string(),
      url: z.string(),
      favicon: z.string().optional(),
      updatedAt: z.string().optional(),
      lastViewedAt: z.string().optional(),
      rel: z.enum(["mine", "shared"]).optional(),
      role: z.enum(["editor", "commenter", "reader", "viewer"]).optional(),
      external: z.literal(true).optional(),
      outsidersMayHaveWritten: z.literal(true).optional(),
      listedKind: z.string().optional(),
      pinned: z.boolean().optional(),
    }),
  ),
  total: z.number().optional(),
  total_at_least: z.literal(true).optional(),
  truncated: z.boolean().optional(),
  next_page_token: z.string().optional(),
  pins_enabled: z.boolean().optional(),
  scope: z.enum(["shared", "all"]).optional(),
  external_listed: z.literal(true).optional(),
  search: open({ text: z.string().optional(), foreign: z.literal(true).optional() }).optional(),
});

const pageRead = open({
  read: open({
    url: z.string(),
    title: z.string().optional(),
    code: z.number(),
    codeText: z.string(),
    bytes: z.number(),
    result: z.string(),
    durationMs: z.number(),
  }),
  owned: z.boolean().optional(),
  artifactRead: open({ slug: z.string(), ver: z.string().optional(), seeded: z.literal(false).optional() }).optional(),
});

const watches = open({
  watches: z.array(
    z.union([
      open({
        url: z.string(),
        task_id: z.string(),
        since: z.number(),
        explicit: z.boolean(),
        connected: z.boolean(),
        connecting: z.boolean().optional(),
        token_expires_at: z.number(),
        armed_via: z.string().optional(),
      }),
      open({
        url: z.string(),
        rail: z.literal("durable_wake"),
        trigger_id: z.string(),
        since: z.string(),
        events: z.array(z.string()).optional(),
        restored: z.boolean().optional(),
      }),
      open({
        url: z.string(),
        rail: z.literal("live_stopped"),
        stop_kind: z.string(),
        since: z.number().optional(),
        explicit: z.boolean().optional(),
        armed_via: z.string().optional(),
      }),
    ]),
  ),
  filter_url: z.string().optional(),
  arms: z
    .array(
      open({
        url: z.string(),
        state: z.string(),
        rail: z.string().optional(),
        at: z.number().optional(),
        reconnect: z.boolean().optional(),
        next_in_s: z.number().optional(),
        failures: z.number().optional(),
        max_failures: z.number().optional(),
        last_failure: z.string().optional(),
        reason: z.string().optional(),
        detail: z.string().optional(),
        server_message: z.string().optional(),
      }),
    )
    .optional(),
});

const watchStarted = open({
  url: z.string(),
  watching: z.boolean(),
  outcome: z.string(),
  reason: z.string().optional(),
  detail: z.string().optional(),
  note: z.string().optional(),
  status: z.number().optional(),
  task_id: z.string().optional(),
  trigger_id: z.string().optional(),
  rail: z.string().optional(),
  events: z.array(z.string()).optional(),
  since: z.number().optional(),
  token_expires_at: z.number().optional(),
  durable_since: z.string().optional(),
  durable_skip_reason: z.string().optional(),
});

const authorshipFields = { cowritten: z.literal(true).optional(), outside_writer: z.literal(true).optional() };

const assetFields = { id: z.string(), size_bytes: z.number(), content_type: z.string(), sha256: z.string().optional() };

const assetList = open({
  ...authorshipFields,
  url: z.string(),
  assets: z.array(open({ ...assetFields, url: z.string(), created_at: z.string() })),
  usage: open({ files: z.number(), bytes: z.number(), max_files: z.number(), max_bytes: z.number() }),
  next: z.string().optional(),
});

const assetWriteFields = { written: open({ url: z.string() }).optional(), owned: z.boolean().optional() };

const uploadedAssetFields = { ...assetFields, url: z.string(), file_name: z.string() };

const uploadResult = z.discriminatedUnion("status", [
  open({ ...uploadedAssetFields, file_path: z.string(), status: z.literal("uploaded") }),
  open({
    file_path: z.string(),
    status: z.enum(["failed", "not_attempted"]),
    reason: z.string(),
    message: z.string(),
    may_be_stored: z.literal(true).optional(),
  }),
]);

const artifactResponse = z.union([
  published,
  listing,
  pageRead,
  watches,
  open({ watch: watchStarted }),
  open({ unwatch: open({ url: z.string(), was_watching: z.boolean() }) }),
  open({
    pin: open({ action: z.enum(["pin", "unpin"]), url: z.string(), pinned: z.boolean(), title: z.string().optional() }),
  }),
  open({ asset_list: assetList }),
  open({
    asset_read: open({
      ...assetFields,
      ...authorshipFields,
      path: z.string(),
      public_read: z.literal(true).optional(),
      foreign: z.literal(true).optional(),
    }),
  }),
  open({ ...assetWriteFields, asset_upload: open(uploadedAssetFields) }),
  open({ ...assetWriteFields, asset_uploads: open({ url: z.string(), results: z.array(uploadResult) }) }),
  open({ ...assetWriteFields, asset_delete: open({ id: z.string(), deleted: z.boolean() }) }),
]);

export const artifactTools: ToolSchemas<"Artifact"> = exactTools({
  Artifact: { input: artifactInput, response: artifactResponse },
});
