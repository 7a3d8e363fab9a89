import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Options, resolveSettings, type Settings } from "@anthropic-ai/claude-agent-sdk";
import { checkoutOf, parseJson, readText, homeDir, userDirIn } from "@kit/shared";

type Permissions = NonNullable<Settings["permissions"]>;
type Start = Pick<Options, "env" | "projectConfigRoot" | "settingSources"> & { cwd: string };

const FILES = { project: "settings.json", local: "settings.local.json" } as const;
const NEGATION = /^\w+\(!/;

/** `given`, with the deny and ask rules of the settings files that `settingSources` leaves out. */
export async function withLeftOutRules(given: Permissions, start: Start): Promise<Permissions> {
  const { cwd, projectConfigRoot, settingSources = ["user", "project", "local"] } = start;
  const folder = projectConfigRoot ?? cwd;
  const files = {
    user: settingSources.includes("user") ? [] : [userRules(resolve(start.cwd, userDirIn(start.env)))],
    // These are read in any case, since a file that cannot be read must not pass in silence.
    project: [await projectRules("project", folder, cwd)],
    local: await Promise.all(localFolders(start).map((one) => projectRules("local", one, cwd))),
  };
  const leftOut = (["user", "project", "local"] as const).filter((source) => !settingSources.includes(source));
  const all = [given, ...leftOut.flatMap((source) => files[source])];
  return { ...given, deny: joined(all.map(({ deny = [] }) => deny)), ask: joined(all.map(({ ask = [] }) => ask)) };
}

/** The client also reads the local settings at the root of the main checkout. `resolveSettings` does not. */
function localFolders(start: Start): string[] {
  if (start.projectConfigRoot) return [start.projectConfigRoot];
  const [root, home] = [checkoutOf(start.cwd).key, homeDir(start.env)];
  const isHome = existsSync(home) && realpathSync(home) === root;
  return root === start.cwd || isHome ? [start.cwd] : [root, start.cwd];
}

async function projectRules(source: keyof typeof FILES, folder: string, cwd: string): Promise<Permissions> {
  const { sources } = await resolveSettings({ cwd: folder, settingSources: [source] });
  const loaded = sources.find((one) => one.source === source);
  const path = join(folder, ".claude", FILES[source]);
  // The SDK silently skips a file that it cannot use. The zeros are dropped in case it was saved as UTF-16.
  if (!loaded && /deny|\bask\b/.test(readText(path)?.replaceAll("\0", "") ?? "")) {
    throw new Error(
      `${path} is not valid JSON in UTF-8, or holds an invalid setting, so its deny and ask rules would be lost. Fix it.`,
    );
  }
  return anchored(loaded?.settings.permissions, cwd);
}

/** `resolveSettings` would look in this process's home folder, not the client's. */
function userRules(configDir: string): Permissions {
  const path = join(configDir, "settings.json");
  const settings = parseJson(readText(path)?.trim() || "{}", path) as Settings | null;
  return anchored(settings?.permissions, configDir);
}

/** Where `/path` starts depends on the file that holds the rule. `//path` is absolute anywhere. */
function anchored({ deny = [], ask = [] }: Permissions = {}, folder: string): Permissions {
  const start = folder.replace(/\/$/, "").replaceAll(/[*?[\]\\]/g, "\\$&");
  const absolute = (rule: string): string => {
    const [, tool, path] = /^(Read|Edit|Write|Glob|Grep|NotebookEdit)\((\/(?!\/).*)\)$/s.exec(rule) ?? [];
    return tool ? `${tool}(/${start}${path})` : rule;
  };
  return { deny: deny.map(absolute), ask: ask.map(absolute) };
}

/**
 * Several files' rules as one list. `Read(!name)` makes an exception to the rules before it, but must not affect another
 * file's. So only one file can keep its exceptions, by going first.
 */
function joined(lists: readonly string[][]): string[] {
  const first = lists.find((rules) => rules.some((rule) => NEGATION.test(rule))) ?? [];
  return [...first, ...lists.flatMap((rules) => (rules === first ? [] : rules.filter((rule) => !NEGATION.test(rule))))];
}
