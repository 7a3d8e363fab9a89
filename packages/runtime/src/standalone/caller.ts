import { realpathSync } from "node:fs";
import { isAbsolute } from "node:path";

type Callee = (...args: never[]) => unknown;

/** The files of the calls that led to `callee`, innermost first. The runtime's own code has names that are no paths. */
export function callStack(callee: Callee, depth = 30): string[] {
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  try {
    Error.stackTraceLimit = depth;
    Error.prepareStackTrace = (_error, sites) => sites;
    Error.captureStackTrace(holder, callee);
    return (holder.stack ?? []).map((site) => {
      const name = site.getFileName() ?? "";
      return name.startsWith("file:") ? process.getBuiltinModule("node:url").fileURLToPath(name) : name;
    });
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

/** The path of the file whose code is calling `callee`. Unset for code that has no file, as in a REPL. */
export function callerFile(callee: Callee): string | undefined {
  return callStack(callee, 1).find((name) => isAbsolute(name));
}

/** Whether this process was started to run the file, by whatever link or spelling. */
export function isEntryFile(file: string | undefined): boolean {
  const [, entry] = process.argv;
  if (!file || !entry) return false;
  if (file === entry) return true;
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    return realpathSync(createRequire(file).resolve(entry)) === realpathSync(file);
  } catch {
    // With `node --eval`, the first argument is no file.
    return false;
  }
}

/** Whether the file that was run made a call, itself or through functions. One made by an import as it loads is not. */
export function isCalledByEntry(stack: readonly string[]): boolean {
  const loader = stack.findIndex((name) => name.startsWith("node:"));
  return stack.slice(0, loader < 0 ? undefined : loader).some((name) => isAbsolute(name) && isEntryFile(name));
}
