/** A variable that kit can do without. Deno throws on one that the script has no permission for, and a guard must still answer. */
export function optionalEnv(name: string): string | undefined {
  try {
    return process.env[name];
  } catch {
    return undefined;
  }
}
