// Moves the workspace to the newest clients, and records them as the versions that kit is tested with.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const CLIENTS = ["@anthropic-ai/claude-code", "@anthropic-ai/claude-agent-sdk", "@openai/codex"];
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

// pnpm would pass over a version of the last day, which users may already have.
const env = { ...process.env, pnpm_config_minimum_release_age: "0" };
execFileSync("pnpm", ["update", "--recursive", "--latest", ...CLIENTS], { env, stdio: "inherit" });

// The clients that only `npm run test:all` installs.
const OTHERS = "test-support/clients";
const newest = Object.keys(read(`${OTHERS}/package.json`).dependencies).map((name) => `${name}@latest`);
execFileSync("npm", ["install", "--prefix", OTHERS, ...newest], { stdio: "inherit" });

const types = read("packages/types/package.json");
const sdk = read("packages/types/node_modules/@anthropic-ai/claude-agent-sdk/package.json");
types.claudeCodeCompat.tested = sdk.claudeCodeVersion;
types.codexCompat.tested = read("test-support/node_modules/@openai/codex/package.json").version;
writeFileSync("packages/types/package.json", `${JSON.stringify(types, undefined, 2)}\n`);

// The scripted model that measures the rates comes from the build.
execFileSync("npm", ["run", "build"], { stdio: "inherit" });
await import("./update-rates.mjs");
