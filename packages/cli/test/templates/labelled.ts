import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bashEvent, testHook } from "@kit/testing";
import { afterAll, vi } from "vitest";

/** The lines of a fixture, each with the verdict that it is listed under. */
export function labelled(fixture: string): (readonly [string, string])[] {
  return readFileSync(join(import.meta.dirname, "../fixtures", fixture), "utf8")
    .split(/^\[(?=\w+\]$)/m)
    .slice(1)
    .flatMap((section) => {
      const [heading = "", ...lines] = section.split("\n").filter(Boolean);
      return lines.map((line) => [heading.slice(0, -1), line.replaceAll("⏎", "\n")] as const);
    });
}

export interface Repository {
  dir: string;
  write(files: Record<string, string>): void;
  git(folder: string, args: string): void;
  judge(hook: object, line: string, options?: Record<string, unknown>): Promise<unknown>;
}

/** A real repository on `main`, with these files committed, and a home folder beside it. */
export function repository(committed: Record<string, string>): Repository {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
  afterAll(() => rmSync(top, { recursive: true }));
  vi.stubEnv("HOME", join(top, "home"));
  const cwd = join(top, "my app");
  const made: Repository = {
    dir: cwd,
    write(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), text);
      }
    },
    git(folder, args) {
      const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
      const env = { PATH: process.env.PATH, HOME: process.env.HOME };
      execFileSync("git", [...settings, ...args.split(" ")], { cwd: join(cwd, folder), env, stdio: "pipe" });
    },
    async judge(hook, line, options) {
      const { outcome, errors } = await testHook(hook as never, bashEvent(line, { cwd }), { options });
      // A guard that throws holds the call too, which must not pass for a verdict.
      return errors[0] ?? outcome;
    },
  };
  made.write(committed);
  for (const step of ["init -b main", "add --all", "commit -m Start"]) made.git(".", step);
  return made;
}
