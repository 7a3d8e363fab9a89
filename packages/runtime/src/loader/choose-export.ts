import { isRecord, KitError } from "@kit/shared";
import { isApp } from "../engine/app.ts";
import { REGISTERED } from "./snapshot.ts";

/**
 * Picks a file's hook from what it exports and what it hands to `runHook` or `main`, and names it. Throws rather than
 * leave one out. `adapt` throws on what is no hook.
 */
export function chooseExport(
  exports: object | undefined,
  registered: readonly object[],
  adapt: (exported: unknown) => unknown,
): [name: string, value: unknown] {
  const byDefault = defaultExport(exports);
  if (registered.length === 0) return byDefault == null ? onlyApp(exports) : ["default", byDefault];

  const [hook] = registered;
  if (registered.length > 1) {
    throw new KitError(
      "hook",
      "it calls runHook() or an app's main() more than once. Give all the handlers to one call, or each call a file of its own.",
    );
  }
  if (byDefault !== hook && !isPartOf(byDefault, hook) && succeeds(() => adapt(byDefault))) {
    throw new KitError(
      "hook",
      "it has one hook as its default export, and gives another to runHook() or main(). Move one to a file of its own.",
    );
  }
  return [REGISTERED, hook];
}

function defaultExport(exports: object | undefined): unknown {
  return isRecord(exports) && ("__esModule" in exports || "default" in exports) ? exports.default : exports;
}

/** An app needs no default export, as long as the file exports no other. */
function onlyApp(exports: object | undefined): [string, unknown] {
  const apps = Object.entries(exports ?? {}).filter(([, value]) => isApp(value));
  return apps[0] && new Set(apps.map(([, app]) => app)).size === 1 ? apps[0] : ["default", undefined];
}

/** A script may export its handlers too, and an app one of its hooks, for tests. */
function isPartOf(exported: unknown, hook: object | undefined): boolean {
  const parts: unknown[] = Object.values(hook ?? {}).flat();
  return (
    parts.includes(exported) ||
    (Object.values(exported ?? {}).every((part) => parts.includes(part)) && isRecord(exported))
  );
}

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
