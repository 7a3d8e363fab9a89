const REFERENCE = /\$\{([A-Za-z_]\w*)(?::-([^}]{0,4096}))?\}/g;

/** Expands `${VAR}` and `${VAR:-default}` once, as Claude Code does. An unset variable with no default stays as written. */
export function expand(text: string, env: NodeJS.ProcessEnv): string {
  return text.replaceAll(
    REFERENCE,
    (whole, name: string, fallback?: string) => (Object.hasOwn(env, name) ? env[name] : undefined) ?? fallback ?? whole,
  );
}

export function variablesIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(REFERENCE), ([, name = ""]) => name))];
}
