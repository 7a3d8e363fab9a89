import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "@kit/shared";
import type { DoctorContext, SettingsFile } from "../../common/doctor/contract.ts";
import { at, fault, type Finding, inFile, type Remark, warning } from "../../common/doctor/finding.ts";
import type { Handler } from "../../common/settings/contract.ts";
import { askCodex, type CodexView, type ListedHook } from "../settings/app-server.ts";
import { positionOf } from "../settings/importer.ts";
import { wire as client } from "../wire.ts";
import { codexHome } from "../paths.ts";

const REVIEW = "Start Codex here and approve it with /hooks.";

/** Finds the handlers that Codex would skip without a word. `known` are the faults that reading the files has shown. */
export async function checkTrust(
  files: readonly SettingsFile[],
  { cwd, program }: DoctorContext,
  known: readonly Finding[],
): Promise<Finding[]> {
  const faultsIn = (path: string): Finding[] => known.filter((one) => one.file === path && one.severity === "fault");
  const inUse = files.filter(
    ({ path, handlers }) => handlers.length > 0 && !faultsIn(path).some(({ code }) => code === "file-dropped"),
  );
  const last = inUse.at(-1);
  if (!last) return [];
  const trustUnknown = (why: string, cure: string): Finding[] =>
    inFile(last.path, warning("trust", `${why}, so it is not known whether Codex trusts these hooks.`, cure));

  if (!program) return trustUnknown("codex is not on PATH", "Run kit doctor where Codex is installed.");
  let view: CodexView;
  try {
    view = await askCodex(program, cwd);
  } catch (error) {
    const cure = "Check that Codex starts, and look at /hooks there.";
    return trustUnknown(`codex app-server failed (${messageOf(error)})`, cure);
  }
  if (view.errors.length > 0) {
    if (known.some(({ code, file }) => code === "file-dropped" && file.endsWith(".toml"))) return [];
    // Past its first line, the message quotes the file.
    const cure = `Correct it: ${view.errors[0]?.split("\n", 1)[0]}`;
    return inFile(last.path, fault("hooks-disabled", "Codex cannot load its config, so it runs no hook.", cure));
  }
  if (view.switchedOff) {
    const cure = "Remove hooks = false from [features] in your own or the project's config.toml.";
    return inFile(last.path, fault("hooks-disabled", "Every hook is switched off in Codex.", cure));
  }
  return inUse.flatMap((file) => inFile(file.path, fileRemarks(file, view, faultsIn(file.path).length > 0)));
}

function fileRemarks({ path, projectDir, handlers }: SettingsFile, view: CodexView, hasKnownFault: boolean): Remark[] {
  if (view.distrusted.some((folder) => isSame(folder, dirname(path)))) {
    const severity = handlers.some(({ ours }) => ours) ? fault : warning;
    const cure = `Start Codex here and trust the project, or set trust_level = "trusted" under [projects.${JSON.stringify(projectDir)}] in ${join(codexHome(), "config.toml")}. Then approve the hooks with /hooks.`;
    return [severity("trust", "Codex does not trust this project, so it skips every hook in this file.", cure)];
  }
  const complaints = view.warnings.filter(
    (text) => !text.startsWith("loading hooks from both") && (text.includes(path) || text.includes(realpathSync(path))),
  );
  const dropped = complaints.find((text) => text.startsWith("failed to parse"));
  if (dropped) return [fault("file-dropped", "Codex ignores this whole file.", `Correct it: ${dropped}`)];

  const cure = "Correct or remove the entry.";
  return [
    ...(hasKnownFault ? [] : complaints.map((text) => warning("entry-invalid", `Codex says: ${text}`, cure))),
    ...handlers
      .filter(({ event }) => Object.hasOwn(client.events, event))
      .flatMap((handler) => at(handler.place, handlerRemarks(handler, listingOf(handler, path, view.hooks)))),
  ];
}

/** In a linked worktree Codex reads the main checkout's file, where kit's entry has the same command. */
function listingOf(handler: Handler, path: string, hooks: ListedHook[]): ListedHook | undefined {
  const { ours, value } = handler;
  const position = positionOf(handler);
  return (
    hooks.find(({ key, sourcePath }) => key.endsWith(position) && isSame(sourcePath, path)) ??
    (ours ? hooks.find(({ command }) => command === value.command) : undefined)
  );
}

function handlerRemarks({ ours }: Handler, listed: ListedHook | undefined): Remark[] {
  if (!listed) {
    const cure =
      "In a linked worktree it reads the main checkout's .codex/hooks.json: run kit install there. Otherwise look at /hooks in Codex.";
    return ours ? [fault("trust", "Codex does not load kit's entry.", cure)] : [];
  }
  // The user may have turned someone else's hook down on purpose.
  const [severity, subject] = ours ? [fault, "kit's entry"] : [warning, "This hook"];
  if (!listed.enabled) return [severity("trust", `${subject} is switched off in Codex.`, "Switch it on with /hooks.")];
  if (listed.trustStatus === "untrusted")
    return [severity("trust", `${subject} has not been approved, so Codex skips it.`, REVIEW)];
  if (listed.trustStatus === "modified")
    return [severity("trust", `${subject} has changed or moved since it was approved, so Codex skips it.`, REVIEW)];
  return [];
}

function isSame(a: string, b: string): boolean {
  return a === b || (existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b));
}
