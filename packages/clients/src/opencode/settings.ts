import { join } from "node:path";
import type { Settings } from "../common/settings/contract.ts";
import { whyNoTool } from "../common/settings/missing-tools.ts";
import { shimSettings } from "../common/settings/shim.ts";
import { openCodeHome } from "./paths.ts";
import { GLUE } from "./settings/glue.ts";
import { wire as client } from "./wire.ts";
import { BUILT_IN } from "./wire/tools.ts";

export const settings: Settings = {
  ...shimSettings({
    client,
    projectFile: ".opencode/plugins/kit.js",
    userFile: () => join(openCodeHome(), "plugins/kit.js"),
    glue: GLUE,
  }),
  whyUnsupported: ({ tools }) => whyNoTool(tools, BUILT_IN),
  trustNote: (path) => `OpenCode loads ${path} when it starts. Restart any that is running.`,
};
