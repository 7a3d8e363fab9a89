import { spawnSync } from "node:child_process";
import { accessSync, constants, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLIENTS } from "@kit/clients";
import { at, fault, type Finding, inFile } from "@kit/clients/doctor";
import { inScratchFolder } from "@kit/clients/settings";
import { clientsOf, CONFIG_VERSION, type Group, templatePath } from "@kit/host";
import { codeOf, kitHome } from "@kit/shared";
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
    const problem = `kit cannot write to this folder (${code}), so ${loss}.`;
    return code
      ? inFile(kitHome(name), [fault("kit-folder", problem, "Make it a folder of your own, or remove it.")])
      : [];
  });
}

/** It leaves the folder as it is, since its time stamp tells when logs were removed. */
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
    return inFile(configPath, at(`hook "${name}"`, [fault("does-not-load", problem, cure)]));
  });
}

/** Has the kit that the launcher starts answer each event, with no hooks, and a copy of the cache in a home of its own. */
export function checkAnswers({ installed, configs }: Group, started: string): Promise<Finding[]> {
  const specs = installed.filter(isEnabled).flatMap(({ item }) => item.declares ?? []);
  const client = CLIENTS.find(({ name }) => clientsOf(configs).includes(name));
  const events = [...new Set([...specs.flatMap(({ on }) => on), "SessionStart"])];
  return inScratchFolder(async (home) => {
    const failure = (event: string, folder: string): string | undefined => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "kit.json"), JSON.stringify({ version: CONFIG_VERSION, hooks: [] }));
      const { status, signal, stderr } = spawnSync(
        "node",
        [join(started, "dist/hook.cjs"), "user", client?.name ?? "", event, ""],
        {
          cwd: home,
          env: { ...process.env, CLAUDE_CONFIG_DIR: folder, CLAUDE_PROJECT_DIR: home },
          input: JSON.stringify({ hook_event_name: event, cwd: home }),
          stdio: ["pipe", "pipe", "pipe", "pipe"],
          encoding: "utf8",
          timeout: TIME_LIMIT_MS,
          killSignal: "SIGKILL",
        },
      );
      return status === 0 ? undefined : (signal ?? /^\w*Error\b.*/m.exec(stderr)?.[0] ?? `exit code ${status}`);
    };
    const [warm, cold] = [join(home, "warm"), join(home, "cold")];
    try {
      cpSync(kitHome("cache"), join(warm, "kit/cache"), { recursive: true });
    } catch {
      // What cannot be read cannot crash a call either.
    }
    for (const event of events) {
      const how = failure(event, warm);
      if (!how) continue;
      return failure(event, cold)
        ? inFile(started, [
            fault(
              "kit-crashes",
              `This kit, which the launcher starts, fails on ${event} (${how}).`,
              "Install it again.",
            ),
          ])
        : inFile(kitHome("cache"), [
            fault(
              "kit-crashes",
              `The cache is damaged: with it, kit fails on ${event} (${how}).`,
              "Remove this folder.",
            ),
          ]);
    }
    return [];
  });
}
