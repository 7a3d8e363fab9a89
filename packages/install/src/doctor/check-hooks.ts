import { dirname } from "node:path";
import { eventSpec, forClient, messageOf } from "@kit/runtime/engine";
import { homeDir, type Installed, type Loaded, resolveCommand, sourceOf } from "@kit/runtime/host";
import type { HookSpec } from "@kit/types/config";
import type { ClientChecks } from "./client-checks.ts";
import { at, fault, type Finding, inFile, type Remark } from "./finding.ts";
import { patternRemarks } from "./patterns.ts";
import { callRemarks } from "./programs.ts";

/** Checks one of kit's own hooks. */
export function checkHook(
  { installed, specs, error }: Loaded,
  clients: readonly ClientChecks[],
  kitDir?: string,
): Finding[] {
  const { name } = installed.entry;
  if (!specs) {
    const cure = `Correct it, or run: kit uninstall ${name}${installed.scope === "project" ? "" : ` --scope ${installed.scope}`}`;
    const remark = fault("does-not-load", `The hook "${name}" does not load: ${messageOf(error)}`, cure);
    return inFile(installed.configPath, at(`hook "${name}"`, [remark]));
  }
  const file = sourceOf(installed, kitDir);
  return inFile(
    file,
    specs.flatMap((spec) => [
      ...clients.flatMap((checks) => selectionRemarks(spec, checks)),
      ...at("command", programRemarks(spec, file, installed)),
    ]),
  );
}

function selectionRemarks(spec: HookSpec, checks: ClientChecks): Remark[] {
  const { client } = checks.format;
  if (spec.clients && !spec.clients.includes(client.name)) return [];
  const { on, tools, match } = forClient(spec, client);
  // One `match` serves all the hook's events, so a value needs to fit only one of them.
  const sets = on.filter((event) => eventSpec(client, event).match).map((event) => checks.values(event));
  const known = sets.filter((set) => set !== undefined);
  const values = { noun: known.map(({ noun }) => noun).join(" or "), names: known.flatMap(({ names }) => names) };
  return [
    ...at("tools", tools ? patternRemarks(tools, checks.tools) : []),
    ...at("match", match && known.length > 0 && known.length === sets.length ? patternRemarks(match, values) : []),
  ];
}

function programRemarks({ command }: HookSpec, file: string, { scope, projectDir }: Installed): Remark[] {
  if (!command) return [];
  const ownProject = scope === "user" ? undefined : projectDir;
  const variables = new Map([
    ["HOME", homeDir()],
    ["KIT_HOOK_DIR", dirname(file)],
  ]);
  return callRemarks(resolveCommand(command, dirname(file), ownProject), { variables, cwd: projectDir });
}
