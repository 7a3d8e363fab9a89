export { describeError } from "../engine/failure.ts";
export { ancestors, inPrivateFolder, readText } from "../files.ts";
export { parseJson } from "../json.ts";
export { hookOfFormat } from "../loader/format-hook.ts";
export { isFormatExport } from "../loader/is-format.ts";
export { specOf } from "../loader/hook-file.ts";
export type { LoaderOptions } from "../loader/hook-file.ts";
export { answerStdin } from "./answer-stdin.ts";
export { keepingQuestions } from "./approvals.ts";
export { saveOverflow } from "./overflow.ts";
export { answerEvent } from "./answer-event.ts";
export type { HookSource } from "./answer-event.ts";
export { clientsOf, CONFIG_VERSION, readConfig } from "./config.ts";
export type { ScopedConfig } from "./config.ts";
export { findInstalled } from "./find-installed.ts";
export type { Group, Reach } from "./find-installed.ts";
export { fileStore } from "./file-store.ts";
export { fileSource } from "./file-source.ts";
export { hasSource, inspectInstalled, installedIn, loadInstalled, sourceOf, unloadedHook } from "./installed.ts";
export type { Installed, Loaded } from "./installed.ts";
export { configPath, enclosingProjects, findProjectDir, homeDir, isUsersOwn, kitHome, userDir } from "../home/paths.ts";
export { sweepCompiled } from "../home/prune.ts";
export { followRuns, readRuns } from "./read-log.ts";
export type { LogQuery } from "./read-log.ts";
export { captureOutput, writeAll } from "./stdio.ts";
export { redact } from "./redact.ts";
export { findProgram, isProgram } from "../programs/find.ts";
export { logRun } from "./run-log.ts";
export type { HookRecord, RunRecord } from "./run-record.ts";
export { resolveCommand } from "../programs/command-line.ts";
export { holdProcess, quietly } from "./hold-process.ts";
export { currentLoader } from "../loader/registration.ts";
export { callerFile, isEntryFile } from "../standalone/caller.ts";
export { becomeResident, disposeWarmState, residentClientPid } from "../engine/warm.ts";
export { HookFileCache } from "../loader/hook-file-cache.ts";
export { killGroup, watchGroup } from "../programs/process-group.ts";
export { checkoutOf, ignoredByGit } from "./checkout.ts";
export type { Checkout } from "./checkout.ts";
export {
  claudeStateFile,
  codexHome,
  findJudgingProjectDir,
  inMainCheckout,
  settleClientFolders,
} from "../home/paths.ts";
export { RESIDENT_SERVER_PREFIX } from "./sockets.ts";
export { warmUpLog } from "./summary/harmless-view.ts";
