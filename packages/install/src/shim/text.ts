// A shim is the file that a client loads into its own process. It runs on Bun and Node, imports only built-ins and does
// nothing as it loads, since a client may skip a file that fails to load, and then run every call unguarded.
import { type Settings, SHIM_MARK } from "@kit/clients/settings";
import { FIND_KIT } from "../launcher/find-kit.ts";
import { REASONS } from "../launcher/replies.ts";
import type { Setup } from "../setup.ts";
import { CHECKSUMS } from "../vendor/engine-changes.ts";
import { CONNECT } from "./connect.ts";

const { stringify } = JSON;

/** Code for the project's folder, the folders that hold its configs, and why kit was not found. */
function placeOf(kind: Setup["kind"], [file = ""]: readonly string[]): string {
  if (kind === "user")
    return `const locate = () => ({ project: "", configDirs: [userDir], notFound: ${stringify(REASONS.user)} });`;
  return `function locate(start) {
  const upwards = (dir) => (dir === path.dirname(dir) ? [dir] : [dir, ...upwards(path.dirname(dir))]);
  // This file's own path will not do if its folder is a link.
  const shimIn = (dir) => path.join(dir, ${stringify(file)});
  const isOwn = (dir) => fs.existsSync(shimIn(dir)) && fs.realpathSync(shimIn(dir)) === SHIM;
  const project = upwards(start).find(isOwn) ?? path.resolve(SHIM, ${stringify(file.replaceAll(/[^/]+/g, ".."))});
  const notFound = fs.existsSync(path.join(project, ${stringify(CHECKSUMS)}))
    ? ${stringify(REASONS.vendored)}
    : ${stringify(REASONS.project)};
  const folders = upwards(project);
  const root = Math.max(0, folders.findIndex((dir) => fs.existsSync(path.join(dir, ".git"))));
  return { project, configDirs: folders.slice(0, root + 1).map((dir) => path.join(dir, ".claude")), notFound };
}`;
}

/**
 * The same whatever hooks are installed, so a running session needs no new one. Prettier has no mark for a whole file,
 * so each statement has its own, and the glue is one statement.
 */
export function shimText({ client, projectFiles, glue }: Settings, kind: Setup["kind"]): string {
  return `// ${SHIM_MARK}${kind === "user" ? "" : "; commit it"}. It hands ${client.label}'s events to kit, in another process.
/* eslint-disable */ /* eslint no-ternary: 2 -- broken on purpose, or ESLint would warn that nothing needed disabling */
// @ts-nocheck
// biome-ignore-all lint: generated
// biome-ignore-all format: generated
// prettier-ignore
import { spawn } from "node:child_process";
// prettier-ignore
import { createRequire } from "node:module";
// prettier-ignore
import { fileURLToPath } from "node:url";

// prettier-ignore
const [CLIENT, SCOPE, SHIM] = ["${client.name}", "${kind}", fileURLToPath(import.meta.url)];

// prettier-ignore
const { connect, fs, path } = ((require) => {
const NO_NODE = ${stringify(REASONS.node)};

${FIND_KIT}

${placeOf(kind, projectFiles)}

${CONNECT}

return { connect, fs, path };
})(createRequire(SHIM));

// prettier-ignore
${glue}`;
}
