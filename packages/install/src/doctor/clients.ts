import { claudeCodeChecks } from "./claude-code/index.ts";
import type { ClientChecks } from "./client-checks.ts";
import { codexChecks } from "./codex/index.ts";

export const CLIENT_CHECKS: readonly ClientChecks[] = [claudeCodeChecks, codexChecks];
