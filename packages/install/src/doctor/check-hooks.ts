import { dirname } from "node:path";
import { eventSpec } from "@kit/clients";
import {
  at,
  callRemarks,
  DOCTORS,
  fault,
  type Finding,
  inFile,
  patternRemarks,
  type Remark,
  unique,
} from "@kit/clients/doctor";
import { type Installed, type Loaded, sourceOf } from "@kit/host";
import { forClient, resolveCommand } from "@kit/runtime/engine";
import { homeDir, messageOf } from "@kit/shared";
import { entryFile } from "@kit/shared/packages";
import type { ClientName, HookSpec } from "@kit/types/config";
import { incompatibilitiesOf, specsToCheck } from "../compatibility.ts";

/** Checks one of kit's own hooks. `used` are the clients that its scope is set up for. */
export function checkHook(loaded: Loaded, used: readonly ClientName[], kitDir?: string): Finding[] {
  const { installed, specs, error } = loaded;
  const { name } = installed.item;
  if (!specs) {
    const cure = `Correct it, or run: kit uninstall ${name}${installed.scope === "project" ? "" : ` --scope ${installed.scope}`}`;
    const remark = fault("does-not-load", `The hook "${name}" does not load: ${messageOf(error)}`, cure);
    return inFile(installed.configPath, at(`hook "${name}"`, remark));
  }
  const file = entryFile(sourceOf(installed, kitDir));
  const remarks = specsToCheck(specs, used).flatMap((spec) => [
    ...incompatibilitiesOf(spec, used).map((message) =>
      fault("incompatible", `The hook "${spec.name}" does not suit every client.`, message),
    ),
    ...selectionRemarks(spec, used),
    ...at("command", programRemarks(spec, file, installed)),
  ]);
  return inFile(file, remarks);
}

/** Finds names in a hook's `tools` and `match` that never match. A name needs to be known to only one client. */
export function selectionRemarks(spec: HookSpec, used?: readonly ClientName[]): Remark[] {
  const serving = DOCTORS.filter(({ settings: { client } }) =>
    [used, spec.clients].every((names) => names?.includes(client.name) ?? true),
  );
  const anyTool = { ...DOCTORS[0]!.tools, names: DOCTORS.flatMap(({ tools }) => tools.names) };
  // One `match` serves all the hook's events, so a value needs to fit only one of them.
  const sets = serving.flatMap((doctor) =>
    spec.on
      .filter((event) => eventSpec(doctor.settings.client, event).match)
      .map((event) => doctor.matchValues?.(event)),
  );
  const known = sets.filter((set) => set !== undefined);
  const values = {
    noun: [...new Set(known.map(({ noun }) => noun))].join(" or "),
    names: [...new Set(known.flatMap(({ names }) => names))],
  };
  const isValue = (name: string): boolean => values.names.includes(name);
  const remarks = serving.flatMap(({ settings }) => {
    let { tools, match } = forClient(spec, settings.client);
    // A command hook's matcher names tools and values in one list.
    if (spec.command && Array.isArray(tools) && Array.isArray(match) && match.some(isValue))
      [tools, match] = [tools.filter((name) => !isValue(name)), match.filter(isValue)];
    return [
      ...at("tools", tools ? patternRemarks(tools, anyTool) : []),
      ...at("match", match && known.length > 0 && known.length === sets.length ? patternRemarks(match, values) : []),
    ];
  });
  return unique(remarks);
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
