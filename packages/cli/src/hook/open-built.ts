import { openHookFile, toHooks } from "@kit/runtime/engine";
import bundles from "../../templates/bundles.json" with { type: "json" };
import { kitDir } from "../installation.ts";
import type * as Built from "./guards.ts";

/** Opens a hook file, or takes a template of bundle:safety from the bundle that holds it built. */
export const openBuilt: typeof openHookFile = (file, ...rest) => {
  const name = bundles.safety.templates.find((template) => file === `${kitDir}/templates/${template}.ts`);
  if (!name) return openHookFile(file, ...rest);
  const load = async () => toHooks((require("kit:guards") as typeof Built).guards[name]?.().default, { name });
  return { specs: undefined, isFresh: () => true, load };
};
