// Run by Windows' Node, beside a copy of the CLI's dist as node_modules. Makes a turn's changes, and takes them back.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { resolve } from "node:path";
import { applyUndo, diffCheckpoint, listCheckpoints } from "@kit/checkpoints";
import { afterCall, beforeCall } from "@kit/checkpoints/looks";

const dir = resolve("my project");
process.env.CLAUDE_CONFIG_DIR = resolve("config");
const at = (name) => resolve(dir, name);
const write = (name, text) => fs.writeFileSync(at(name), text);
const git = (line) =>
  execFileSync("git", `-c user.name=A -c user.email=a@example.com ${line}`.split(" "), { cwd: dir });
const tree = () =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter((name) => !/^\.git(?:\\|$)/.test(name) && fs.statSync(at(name)).isFile())
    .map((name) => [name, fs.statSync(at(name)).mode, fs.readFileSync(at(name), "utf8")].join(" "))
    .sort();

fs.mkdirSync(at("src"), { recursive: true });
for (const name of ["src/crlf.txt", "gone.txt", "moved.txt", "locked.txt", "case.txt", "é.txt", ".env"])
  write(name, `${name}\r\n`);
write(".gitignore", ".env\r\n");
for (const line of ["init -q", "config core.autocrlf true", "add -A", "commit -qm first"]) git(line);
const before = tree();

const watch = { dir: dir.toLowerCase(), keep: true, patterns: [".env"] };
const call = { session: "s", id: "1", turn: "1" };
await beforeCall(watch, call);
for (const name of ["src/crlf.txt", "locked.txt", "é.txt", ".env"]) write(name, `new ${name}\n`);
fs.chmodSync(at("locked.txt"), 0o444);
fs.rmSync(at("gone.txt"));
fs.mkdirSync(at("new"));
fs.renameSync(at("moved.txt"), at("new/moved.txt"));
// Wine ignores this rename if it is made in one step.
fs.renameSync(at("case.txt"), at("between"));
fs.renameSync(at("between"), at("Case.txt"));
const { files } = await afterCall(watch, call);

const diffs = diffCheckpoint(dir, listCheckpoints(dir)[0].id).map(({ name, hidden }) => hidden ?? name);
const { left } = await applyUndo({ dir });
const changes = files.map(({ kind, name }) => `${kind} ${name}`);
fs.writeFileSync("undone.json", JSON.stringify({ changes, diffs, left, before, after: tree() }));
