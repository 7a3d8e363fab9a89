import type { ClientName } from "@kit/types/config";
import { gather } from "../gather.ts";
import type { Rig } from "./contract.ts";

export type { ChatExchange, ChatMessage, ChatRequest, ChatScript } from "./chat-model.ts";
export type { ClientRun, Rig, RunOptions, Step } from "./contract.ts";
export type { ScriptedError, ScriptedReply, ScriptedToolCall, ToolResult } from "./script.ts";

/** The rig of each client that has one. */
export const RIGS: ReadonlyMap<ClientName, Rig> = gather(
  import.meta.glob<Rig>("../../*/rig.ts", { eager: true, import: "rig" }),
);
