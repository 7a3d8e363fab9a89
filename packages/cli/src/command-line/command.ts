import { KitError, suggest } from "@kit/shared";
import { type ArgsDef, type CommandDef, parseArgs, type ParsedArgs } from "citty";
import { printJsonTo } from "../terminal/print.ts";

export interface Command {
  description: string;
  usage: CommandDef;
  /** Gives the exit code. */
  run(rawArgs: string[]): Promise<number>;
}

/** A command that, unlike citty's own, refuses what it does not understand: a mistyped `--dry-run` must not write. */
export function command<const Args extends ArgsDef>(definition: {
  name: string;
  description: string;
  args: Args;
  /** Hooks may print to stdout. With `--json`, such a command runs in a second process to keep the JSON clean. */
  loadsHooks?: boolean;
  /** The flags whose value usually has spaces, and so needs quotes. */
  phrases?: readonly (keyof Args & string)[];
  run(args: ParsedArgs<Args>): number | void | Promise<number | void>;
}): Command {
  const { name, description, args } = definition;
  return {
    description,
    usage: { meta: { name, description }, args },
    async run(rawArgs) {
      refuseUnknownFlags(name, rawArgs, args, definition.phrases ?? []);
      const parsed = parseArgs<Args>(rawArgs, args);
      const [extra] = Object.values(args).some((arg) => arg.type === "positional") ? [] : parsed._;
      if (extra !== undefined)
        throw new KitError("usage", `kit ${name} takes no arguments, but got "${extra}". See: kit ${name} --help`);
      if (definition.loadsHooks && parsed.json) {
        if (!process.env.KIT_HANDED_OVER) {
          const { handOver } = await import("./hand-over.ts");
          return handOver([name, ...rawArgs], "bin.js", { KIT_HANDED_OVER: "1" });
        }
        delete process.env.KIT_HANDED_OVER;
        printJsonTo(3);
      }
      return (await definition.run(parsed)) ?? 0;
    },
  };
}

function refuseUnknownFlags(name: string, rawArgs: readonly string[], args: ArgsDef, phrases: readonly string[]): void {
  const takesValue = new Map<string, boolean>();
  for (const [key, arg] of Object.entries(args)) {
    if (arg.type === "positional") continue;
    const aliases = "alias" in arg ? [arg.alias ?? []].flat() : [];
    for (const flag of [`--${key}`, ...aliases.map((alias) => `-${alias}`)])
      takesValue.set(flag, arg.type !== "boolean");
  }
  const seen = new Set<string>();
  for (let index = 0; index < rawArgs.length && rawArgs[index] !== "--"; index++) {
    const [flag = "", value] = rawArgs[index]?.split("=", 2) ?? [];
    if (!/^-./.test(flag)) continue;
    if (!takesValue.has(flag))
      throw new KitError("usage", `kit ${name} has no option ${flag}.${suggest(flag, [...takesValue.keys()])}`);
    if (!takesValue.get(flag)) continue;
    if (seen.has(flag))
      throw new KitError("usage", `${flag} is given twice. Give it once; separate several values with commas.`);
    seen.add(flag);
    const given = value ?? rawArgs[++index];
    if (!given || (value === undefined && given.startsWith("--")))
      throw new KitError("usage", `${flag} needs a value.`);

    // Without quotes, `--bash node deploy.js` would name deploy.js as a hook file, and kit would run it.
    const rest = rawArgs.slice(index + 1);
    const end = rest.findIndex((word) => takesValue.has(word.split("=")[0] ?? ""));
    const stray = end < 0 ? rest : rest.slice(0, end);
    if (phrases.includes(flag.slice(2)) && !/\s/.test(given) && stray.length > 0) {
      const meant = `${flag} ${JSON.stringify([given, ...stray].join(" "))}`;
      throw new KitError("usage", `${flag} takes one argument, so quote it: ${meant}. Name any hooks before ${flag}.`);
    }
  }
}
