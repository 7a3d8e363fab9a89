import { expect, test } from "vitest";
import { Stranger } from "./support/stranger.ts";

const SOURCE = `import type { PreToolUseHook } from "@kit/types";
import type { PreToolUseHookInput } from "@kit/types/codex";
import type { KitConfig } from "@kit/types/config";
import type { BashInput } from "@kit/types/hooks";

export const hook: PreToolUseHook<"Bash"> = (input) => ({ decision: "block", reason: input.tool_input.command });
// @ts-expect-error Each of these fails only if its entry resolved to real types.
export const wrongHook: PreToolUseHook = () => ({ permissionDecision: "deny" });
// @ts-expect-error
export const wrongCodex: PreToolUseHookInput = 1;
// @ts-expect-error
export const wrongConfig: KitConfig = 1;
// @ts-expect-error
export const wrongInput: BashInput = { command: 1 };
`;

const SETTINGS = [
  { moduleResolution: "classic", module: "esnext" },
  { moduleResolution: "node", module: "commonjs" },
  { moduleResolution: "node10", module: "commonjs" },
  { moduleResolution: "node16", module: "node16" },
  { moduleResolution: "nodenext", module: "nodenext" },
  { moduleResolution: "bundler", module: "esnext" },
];

test.for(["5.0.4", "5.9.3"])("@kit/types resolves in every mode of TypeScript %s", async (version) => {
  const user = new Stranger({
    "package.json": { name: "app", private: true },
    "commonjs.ts": SOURCE,
    "esm.mts": SOURCE,
  });
  await user.sh(`npm install --save-dev @kit/types typescript@${version}`);

  const errors: Record<string, string> = {};
  for (const settings of SETTINGS) {
    // `classic` looks into no package, so it takes a map, for this package as for any other.
    const paths = settings.moduleResolution === "classic" && {
      paths: {
        "@kit/types": ["./node_modules/@kit/types/dist/index.d.cts"],
        "@kit/types/*": ["./node_modules/@kit/types/dist/*.d.cts", "./node_modules/@kit/types/dist/index.d.cts"],
      },
    };
    const compilerOptions = { ...settings, ...paths, target: "es2020", lib: ["es2020"], strict: true, noEmit: true };
    user.write({ "tsconfig.json": { compilerOptions, files: ["commonjs.ts", "esm.mts"] } });
    const { stdout, stderr, code } = await user.exec("node_modules/.bin/tsc", []);
    if (code !== 0) errors[settings.moduleResolution] = stdout + stderr;
  }
  expect(errors).toEqual({});
});
