import { spawnSync } from "node:child_process";
import { accessSync, constants, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { at, fault, type Finding, inFile } from "@kit/clients/doctor";
import { inScratchFolder } from "@kit/clients/settings";
import { clientsOf, CONFIG_VERSION, type Group, templatePath } from "@kit/host";
import { attempt, codeOf, kitHome } from "@kit/shared";
import { isEnabled } from "../inspect/inventory.ts";

const TIME_LIMIT_MS = 20_000;

/** kit carries on in silence when it cannot write to these. */
export function checkFolders(): Finding[] {
  const losses = {
    cache: "every call compiles its hooks again, which is many times slower",
    logs: "no run is logged",
  };
  return Object.entries(losses).flatMap(([name, loss]) => {
    const code = whyUnwritable(kitHome(name));
    if (!code) return [];
    const problem = `kit cannot write to this folder (${code}), so ${loss}.`;
    return inFile(kitHome(name), fault("kit-folder", problem, "Make it a folder of your own, or remove it."));
  });
}

/** Writes no test file, since the folder's time stamp tells when logs were removed. */
function whyUnwritable(folder: string): string | undefined {
  try {
    accessSync(`${folder}/`, constants.W_OK | constants.X_OK);
    return undefined;
  } catch (error) {
    const parent = join(folder, "..");
    return codeOf(error) === "ENOENT" && parent !== folder ? whyUnwritable(parent) : String(codeOf(error));
  }
}

/** The doctor loads templates from its own kit, which need not be the one that the launcher starts. */
export function missingTemplates({ installed }: Group, started: string, own: string | undefined): Finding[] {
  return installed.filter(isEnabled).flatMap(({ item: { name, template }, configPath }) => {
    // One that the doctor's kit lacks too is reported as not loading.
    if (!template || existsSync(templatePath(started, template)) || !own || !existsSync(templatePath(own, template)))
      return [];
    const problem = `The launcher starts the kit in ${started}, which has no template "${template}". The hook fails on every call, and a guard holds them.`;
    const cure = `Upgrade that kit, or run: kit install ${template} --copy`;
    return inFile(configPath, at(`hook "${name}"`, fault("does-not-load", problem, cure)));
  });
}

/** Finds whether the kit that the launcher starts crashes on an event, and if so whether the cache is to blame. */
export function checkAnswers({ installed, configs }: Group, started: string): Promise<Finding[]> {
  const specs = installed.filter(isEnabled).flatMap(({ item }) => item.declares ?? []);
  const [client = ""] = clientsOf(configs);
  return inScratchFolder(async (home) => {
    const [withCache, withoutCache] = [join(home, "warm"), join(home, "cold")];
    // A cache that cannot be read cannot crash a call either.
    attempt(() => cpSync(kitHome("cache"), join(withCache, "kit/cache"), { recursive: true }));
    for (const event of new Set([...specs.flatMap(({ on }) => on), "SessionStart"])) {
      const how = crashOf(started, client, event, withCache);
      if (!how) continue;
      const [file, what, cure] = crashOf(started, client, event, withoutCache)
        ? [started, "This kit, which the launcher starts,", "Install it again."]
        : [kitHome("cache"), "The cache is damaged: with it, kit", "Remove this folder."];
      return inFile(file, fault("kit-crashes", `${what} fails on ${event} (${how}).`, cure));
    }
    return [];
  });
}

/** How a kit fails, if it does, on an event with no hooks. `userDir` stands in for the user's `.claude`. */
function crashOf(kitDir: string, client: string, event: string, userDir: string): string | undefined {
  const cwd = dirname(userDir);
  mkdirSync(userDir, { recursive: true });
  writeFileSync(join(userDir, "kit.json"), JSON.stringify({ version: CONFIG_VERSION, hooks: [] }));
  const { status, signal, stderr } = spawnSync("node", [join(kitDir, "dist/hook.cjs"), "user", client, event, ""], {
    cwd,
    env: { ...process.env, CLAUDE_CONFIG_DIR: userDir, CLAUDE_PROJECT_DIR: cwd },
    input: JSON.stringify({ hook_event_name: event, cwd }),
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    timeout: TIME_LIMIT_MS,
    killSignal: "SIGKILL",
  });
  return status === 0 ? undefined : (signal ?? /^\w*Error\b.*/m.exec(stderr)?.[0] ?? `exit code ${status}`);
}
