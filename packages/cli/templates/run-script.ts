import { basename, dirname } from "node:path";
import { checkoutDirOf } from "@kit/effects";
import {
  addContext,
  block,
  defineHook,
  excerpt,
  findNearest,
  findProgram,
  isUnrelatedFailure,
  option,
  runProgram,
  warn,
  warnOnce,
} from "@kit/runtime";

const EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PostToolUse",
  "Stop",
  "SubagentStop",
  "PreCompact",
  "SessionEnd",
] as const;
const STOPS: string[] = ["Stop", "SubagentStop"];
const USAGE = `In its options in .claude/kit.json, give an event a package.json script or a command, as in { "Stop": "lint", "SessionStart": ["./scripts/setup.sh"] }. Events: ${EVENTS.join(", ")}.`;

type Scripts = Record<(typeof EVENTS)[number], typeof scriptOrCommand>;

function scriptOrCommand(given: unknown): string | string[] | undefined {
  const words: unknown[] = Array.isArray(given) ? given : [given];
  if (given === undefined || (words[0] && words.every((word) => typeof word === "string")))
    return given as string | string[] | undefined;
  throw new Error('it must be a package.json script, such as "lint", or a command, such as ["make", "lint"].');
}

export default defineHook({
  description: "Run the project's own scripts on the events named in its options",
  on: EVENTS,
  files: ["*"],
  timeout: 300,
  maxBlocks: 3,
  accepts: {
    ...(Object.fromEntries(EVENTS.map((event) => [event, scriptOrCommand])) as Scripts),
    always: option.boolean(),
  },
  async run(event, context) {
    if (context.replay) return;
    const { options, projectDir, files, signal, store } = context;
    const on = event.hook_event_name;
    if (Object.keys(options).length === 0) return warnOnce(context, `kit: run-script has nothing to run yet. ${USAGE}`);
    // Installed without PostToolUse, it cannot know what has changed.
    const checks = options.always || !context.on.includes("PostToolUse") ? [] : STOPS.filter((stop) => stop in options);
    if (on === "PostToolUse" && checks.length > 0) {
      store.update<string[]>("touched", (known = []) => [...new Set([...known, ...files])]);
      for (const stop of checks) store.set(stop, "changed");
    }
    const script = options[on];
    if (!script) return;
    const isCheck = checks.includes(on);
    if (isCheck) {
      // A failure is run again after a block or a new change, but not after every later answer.
      const isRetry = store.get(on) === "failed" && "stop_hook_active" in event && event.stop_hook_active;
      if (store.get(on) !== "changed" && !isRetry) return;
      store.set(on, "checked");
    }

    const isScript = typeof script === "string";
    const [name = "", ...args] = isScript ? ["npm", "run", "--silent", "--", script] : script;
    // Each folder to run it in, with the project's folder in that checkout.
    const runs = new Map(files.length > 0 ? [] : [[context.checkoutDir, context.checkoutDir]]);
    for (const file of files) {
      const dir = checkoutDirOf(file, projectDir);
      const manifest = isScript && findNearest(["package.json"], dirname(file));
      runs.set(manifest ? dirname(manifest) : dir, dir);
    }
    const said = [];
    for (const [cwd, dir] of runs) {
      const program = basename(name) !== name ? name : findProgram(name, cwd);
      if (!program) return warnOnce(context, `kit: run-script needs ${name}, which is not in the project or on PATH.`);
      // Not every package of a monorepo has the script.
      const optional = cwd !== dir ? "true" : undefined;
      const env = { KIT_FILES: files.join("\n"), NO_COLOR: "1", npm_config_if_present: optional };
      const { code, stdout, stderr } = await runProgram([program, ...args], {
        cwd,
        env,
        signal,
        input: JSON.stringify(event),
      });
      const report = `"${[script].flat().join(" ")}" failed in ${cwd} with code ${code}:\n${excerpt(`${stdout}\n${stderr}`, 30)}`;
      if (code !== 0) {
        const touched = (store.get("touched") ?? []) as string[];
        const blocks = isCheck
          ? !isUnrelatedFailure(`${stdout}\n${stderr}`, cwd, touched)
          : ["PostToolUse", ...STOPS].includes(on);
        if (isCheck && blocks) store.update(on, (state) => (state === "changed" ? state : "failed"));
        said.push(blocks ? block(report) : warn(report));
      } else if (["SessionStart", "UserPromptSubmit"].includes(on) && stdout.trim())
        said.push(addContext(excerpt(stdout, 100)));
    }
    return said;
  },
});
