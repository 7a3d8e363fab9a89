import { join } from "node:path";
import { attempt } from "@kit/shared";
import type { Settings } from "../common/settings/contract.ts";
import { whyNoTool } from "../common/settings/missing-tools.ts";
import { shimSettings } from "../common/settings/shim.ts";
import { piHome } from "./paths.ts";
import { GLUE } from "./settings/glue.ts";
import { isTrusted } from "./settings/trust.ts";
import { wire as client } from "./wire.ts";
import { BUILT_IN } from "./wire/tools.ts";

const userFile = (): string => join(piHome(), "extensions/kit.js");

export const settings: Settings = {
  ...shimSettings({ client, projectFile: ".pi/extensions/kit.js", userFile, glue: GLUE }),
  onlyInStartFolder: true,
  whyUnsupported({ tools, onlyApproves }) {
    if (onlyApproves) return "it has no prompt of its own for a hook to approve";
    return whyNoTool(tools, BUILT_IN);
  },
  trustNote(path) {
    const reload = "In a running session, type /reload.";
    if (path === userFile()) return `pi loads ${path} when it starts. ${reload}`;
    const project = join(path, "../../..");
    const trust = attempt(() => isTrusted(project)) ? "" : ", and only once you trust that folder";
    return `pi runs these hooks only when it is started in ${project} itself${trust}. ${reload} Check with: kit doctor`;
  },
};
