import { claudeCodeSettings } from "./claude-code/index.ts";
import { codexSettings } from "./codex/index.ts";
import type { SettingsFormat } from "./settings-format.ts";

export const SETTINGS_FORMATS: readonly SettingsFormat[] = [claudeCodeSettings, codexSettings];
