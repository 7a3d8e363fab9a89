import { dirname } from "node:path";
import { eventSpec } from "@kit/clients";
import { type Installed, type Loaded, sourceOf } from "@kit/host";
import { forClient, resolveCommand } from "@kit/runtime/engine";
import { homeDir, messageOf } from "@kit/shared";
import type { ClientName, HookSpec } from "@kit/types/config";
import { incompatibilitiesOf, specsThatMustFit } from "../compatibility.ts";
import type { ClientChecks } from "./client-checks.ts";
import { at, fault, type Finding, inFile, type Remark } from "./finding.ts";
import { patternRemarks } from "./patterns.ts";
import { callRemarks } from "./programs.ts";

/** Checks one of kit's own hooks. `used` are the clients that its scope is set up for. */
export function checkHook(
  { installed, specs, error }: Loaded,
  clients: readonly ClientChecks[],
  used: readonly ClientName[],
  kitDir?: string,
): Finding[] {
  const { name } = installed.item;
  if (!specs) {
    const cure = `Correct it, or run: kit uninstall ${name}${installed.scope === "project" ? "" : ` --scope ${installed.scope}`}`;
    const remark = fault("does-not-load", `The hook "${name}" does not load: ${messageOf(error)}`, cure);
    return inFile(installed.configPath, at(`hook "${name}"`, [remark]));
  }
  const file = sourceOf(installed, kitDir);
  return inFile(
    file,
    specsThatMustFit(specs, used).flatMap((spec) => [
      ...incompatibilitiesOf(spec, used).map((message) =>
        fault("incompatible", `The hook "${spec.name}" does not suit every client.`, message),
      ),
      ...selectionRemarks(spec, clients, used),
      ...at("command", programRemarks(spec, file, installed)),
    ]),
  );
}

/** A name may be meant for one client alone, so it needs to be known to only one. */
export function selectionRemarks(spec: HookSpec, all: readonly ClientChecks[], used: readonly ClientName[]): Remark[] {
  const serving = all.filter(
    ({ format: { client } }) => used.includes(client.name) && (spec.clients?.includes(client.name) ?? true),
  );
  const anyTool = { ...all[0]!.tools, names: all.flatMap(({ tools }) => tools.names) };
  // One `match` serves all the hook's events, so a value needs to fit only one of them.
  const sets = serving.flatMap((checks) =>
    spec.on.filter((event) => eventSpec(checks.format.client, event).match).map((event) => checks.values(event)),
  );
  const known = sets.filter((set) => set !== undefined);
  const values = {
    noun: [...new Set(known.map(({ noun }) => noun))].join(" or "),
    names: [...new Set(known.flatMap(({ names }) => names))],
  };
  const isValue = (name: string): boolean => values.names.includes(name);
  const remarks = serving.flatMap(({ format }) => {
    let { tools, match } = forClient(spec, format.client);
    // A command hook's matcher names tools and values in one list.
    if (spec.command && Array.isArray(tools) && Array.isArray(match) && match.some(isValue))
      [tools, match] = [tools.filter((name) => !isValue(name)), match.filter(isValue)];
    return [
      ...at("tools", tools ? patternRemarks(tools, anyTool) : []),
      ...at("match", match && known.length > 0 && known.length === sets.length ? patternRemarks(match, values) : []),
    ];
  });
  return [...new Map(remarks.map((remark) => [remark.problem, remark])).values()];
}

function programRemarks({ command }: HookSpec, file: string, { scope, projectDir }: Installed): Remark[] {
  if (!command) return [];
  const place = { folder: dirname(file), projectDir, usersOwn: scope === "user" };
  const variables = new Map([
    ["HOME", homeDir()],
    ["CLAUDE_PROJECT_DIR", projectDir],
    ["KIT_HOOK_DIR", dirname(file)],
  ]);
  return callRemarks(resolveCommand(command, place), { variables, cwd: projectDir });
}
