import type { Doctor } from "../common/doctor/contract.ts";
import { fault, inFile } from "../common/doctor/finding.ts";
import { settings } from "./settings.ts";
import { BUILT_IN } from "./wire/tools.ts";

/** The variables with which OpenCode skips plugins without a word, and the scopes that lose theirs. */
const SWITCHES = { OPENCODE_PURE: ["user", "project"], OPENCODE_DISABLE_PROJECT_CONFIG: ["project"] };

export const doctor: Doctor = {
  settings,
  tools: { noun: "tool", names: BUILT_IN, tools: true },
  checkFiles: (files) =>
    Object.entries(SWITCHES).flatMap(([name, scopes]) => {
      if (!/^(?:1|true)$/i.test(process.env[name] ?? "")) return [];
      const remark = fault("hooks-disabled", `${name} is set, so OpenCode does not load this file.`, `Unset ${name}.`);
      const lost = files.filter(({ scope, handlers }) => scopes.includes(scope) && handlers.length > 0);
      return lost.flatMap(({ path }) => inFile(path, remark));
    }),
};
