import type { ClientName } from "@kit/types/config";
import { wire as claudeCode } from "./claude-code/wire.ts";
import { wire as codex } from "./codex/wire.ts";
import type { Client } from "./contract.ts";
import { wire as copilot } from "./copilot/wire.ts";
import { wire as cursor } from "./cursor/wire.ts";
import { wire as gemini } from "./gemini/wire.ts";
import { wire as opencode } from "./opencode/wire.ts";
import { wire as pi } from "./pi/wire.ts";
import { wire as vscode } from "./vscode/wire.ts";

/** Every client that kit knows, by the name of its folder. */
export const CLIENT_LIST: Readonly<Record<ClientName, Client>> = {
  "claude-code": claudeCode,
  codex,
  copilot,
  opencode,
  pi,
  cursor,
  vscode,
  // After VS Code, whose payloads are told by tools such as read_file, which it has too.
  gemini,
};
