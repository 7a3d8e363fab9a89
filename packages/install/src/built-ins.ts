import type { Loaded } from "@kit/host";
import type { ClientName } from "@kit/types/config";
import { inspectNew } from "./candidate.ts";
import type { Context } from "./context.ts";
import { incompatibilitiesOf } from "./compatibility.ts";
import { templateNames } from "./templates.ts";

/** The templates that a new project starts with. Each names its own clients, if it is not for all. */
const BUILT_INS = ["subagent-state", "mcp-types"];

/** The built-in hooks that work on a project's clients. */
export async function builtInsFor(clients: readonly ClientName[], context: Context): Promise<Loaded[]> {
  const names = templateNames(context.kitDir).filter((name) => BUILT_INS.includes(name));
  const loaded = await Promise.all(
    names.map((name) => inspectNew({ name, template: name }, `The template ${name}`, context)),
  );
  return loaded.filter(({ specs = [] }) => specs.every((spec) => incompatibilitiesOf(spec, clients).length === 0));
}
