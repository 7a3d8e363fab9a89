// Releases a copy of the working tree to a registry on loopback, with the commands that a maintainer runs.
import { execFile, execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { repoDir } from "../../../test-support/packages.ts";
import { npmrcFor, strangersEnvironment } from "./environment.ts";
import { startRegistry } from "./registry.ts";

declare module "vitest" {
  interface ProvidedContext {
    release: {
      env: Record<string, string>;
      npmrc: string;
      /** The working tree as it is, uncommitted edits included. */
      gitUrl: string;
      /** The copy that was versioned and published. */
      checkout: string;
      /** What `npm run pack` made of it. */
      tarball: string;
    };
  }
}

export default async function publish(project: TestProject) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "kit-release-")));
  const [checkout, home] = [join(root, "checkout"), join(root, "home")];
  const registry = await startRegistry(join(root, "registry"));
  // Removing it all takes many seconds, in which vitest must be free to end its workers.
  const cleanUp = async () => {
    registry.close();
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    const env = await strangersEnvironment(root);
    const npmrc = npmrcFor(registry.url);
    mkdirSync(home);
    writeFileSync(join(home, ".npmrc"), `${npmrc}${registry.url.replace("http:", "")}:_authToken=made-up\n`);
    writeFileSync(join(home, ".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
    const run = async (line: string) => {
      const { stdout } = await promisify(execFile)("/bin/sh", ["-ec", line], {
        cwd: checkout,
        env: { ...env, HOME: home },
      }).catch((error: { stdout: string; stderr: string }) => {
        throw new Error(`${line} failed:\n${error.stdout}${error.stderr}`);
      });
      return stdout;
    };

    copyWorkingTree(checkout);
    await run("git init --quiet --initial-branch=main; git add --all; git commit --quiet --message Snapshot");
    await run("git clone --quiet --bare . ../kit.git");
    await run("pnpm install --frozen-lockfile");
    // Just after a release there is nothing to version, which Changesets takes for an error.
    if (hasChangesets(checkout)) {
      await run("npm run release:version; git add --all; git commit --quiet --message Version");
    }
    const packed = (await run("npm run pack")).trim().split("\n").at(-1) ?? "";
    // Away from the clone, which no test of the tarball may need.
    const tarball = join(root, basename(packed));
    renameSync(packed, tarball);
    await run("npm run release");

    project.provide("release", {
      env,
      npmrc,
      checkout,
      tarball,
      gitUrl: `git+${pathToFileURL(join(root, "kit.git")).href}`,
    });
    return cleanUp;
  } catch (error) {
    await cleanUp();
    throw error;
  }
}

function hasChangesets(checkout: string): boolean {
  return readdirSync(join(checkout, ".changeset")).some((name) => name.endsWith(".md"));
}

function copyWorkingTree(to: string): void {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", listing, { cwd: repoDir, encoding: "utf8" }).split("\0")) {
    if (file && existsSync(join(repoDir, file))) cpSync(join(repoDir, file), join(to, file));
  }
}
