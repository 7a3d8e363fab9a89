export { subjectOf } from "./call-subject.ts";
export { type Checkout, checkoutOf, excludeFile, gitOutput, ignoredByGit } from "./checkout.ts";
export { optionalEnv } from "./env.ts";
export { codeOf, KitError, isRecord, isTimeout, messageOf, show } from "./errors.ts";
export {
  anyText,
  flag,
  MAX_SECONDS,
  mustBe,
  names,
  oneOf,
  type Reader,
  readFields,
  record,
  refuseUnknownKeys,
  seconds,
  text,
} from "./fields.ts";
export { ancestors, expectUtf8, filesUnder, inPrivateFolder, readText, shortHash, withoutBom } from "./files.ts";
export { findNearest, findProgram, isProgram } from "./find-program.ts";
export { parseJson } from "./json.ts";
export {
  configPath,
  enclosingProjects,
  findJudgingProjectDir,
  findProjectDir,
  homeDir,
  inMainCheckout,
  isUsersOwn,
  kitHome,
  localConfigPath,
  safeFileName,
  settleClientFolders,
  userDir,
  userDirIn,
  withinCheckout,
} from "./paths.ts";
export { printable } from "./printable.ts";
export { GRACE_SECONDS, killGroup, watchGroup } from "./process-group.ts";
export { prune, pruneDaily, sweepCompiled } from "./prune.ts";
export { fieldsOf, type JsonObject, parseObject, textOf } from "./records.ts";
export { isPrivateFolder, RESIDENT_SERVER_PREFIX, residentMarker, socketDir } from "./sockets.ts";
export { readStdin, sleep, whenReady, whyNotJson, writeAll } from "./stdio.ts";
export { didYouMean, nearest, suggest } from "./suggest.ts";
export { isTracing, trace } from "./trace.ts";
