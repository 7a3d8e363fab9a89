import { realpathSync } from "node:fs";

/** The path of the file whose code is calling `callee`. Unset for code that has no file, as in a REPL. */
export function callerFile(callee: (...args: never[]) => unknown): string | undefined {
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  try {
    Error.stackTraceLimit = 1;
    Error.prepareStackTrace = (_error, sites) => sites;
    Error.captureStackTrace(holder, callee);
    const name = holder.stack?.[0]?.getFileName();
    if (name?.startsWith("file:")) return process.getBuiltinModule("node:url").fileURLToPath(name);
    return name?.startsWith("/") ? name : undefined;
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

/** Whether this process was started to run the file, by whatever link or spelling. */
export function isEntryFile(file: string | undefined): boolean {
  const [, entry] = process.argv;
  if (!file || !entry) return false;
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    return realpathSync(createRequire(file).resolve(entry)) === realpathSync(file);
  } catch {
    // With `node --eval`, the first argument is no file.
    return false;
  }
}
