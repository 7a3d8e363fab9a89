import { join } from "node:path";
import { type Hook, hookOfFormat, isFormatExport, toHooks } from "@kit/runtime/engine";
import { findProjectDir } from "@kit/shared";

/** The hooks in what a hook file exports. `index` numbers one that has no name. */
export function hooksOf(exported: unknown, index: number, on: readonly string[] | undefined): Hook[] {
  const definition = isFormatExport(exported)
    ? hookOfFormat(exported, [process.cwd(), join(findProjectDir(process.cwd()), ".claude")])
    : exported;
  return toHooks(definition, { name: `hook ${index + 1}`, on });
}
