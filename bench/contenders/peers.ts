import { symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Installation } from "../harness/measure.ts";
import { installOnce } from "../harness/npm-cache.ts";
import { createProject, readCommands, runIn, writeHooks, type Project } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

/** One guard for each banned text, compiled ahead of time by the library's own command. */
export function installGoodfoot(context: SuiteContext, bannedTexts: string[]): Installation {
  const project = createProjectWith(context, "@goodfoot/claude-code-hooks", "1.9.0");
  writeHooks(project, bannedTexts.map(goodfootGuard), ".ts");
  const manifest = ".claude/hooks/hooks.json";
  const compiler = "node_modules/@goodfoot/claude-code-hooks/dist/cli.js";
  runIn(project, "node", [compiler, "-i", ".claude/hooks/*.ts", "-o", manifest]);
  return { project, commands: readCommands(project, manifest, "PreToolUse") };
}

/** One guard for each banned text, as plain JavaScript: Node 20 cannot run TypeScript, and Node 24 is slower at it. */
export function installCcHooksTs(context: SuiteContext, bannedTexts: string[]): Installation {
  const project = createProjectWith(context, "cc-hooks-ts", "2.1.251");
  const paths = writeHooks(project, bannedTexts.map(ccHooksTsGuard), ".mjs");
  return { project, commands: paths.map((path) => `node "$CLAUDE_PROJECT_DIR"/${path}`) };
}

/** A finished guard, with its own rules. */
export function installSafetyNet(context: SuiteContext): Installation {
  const project = createProjectWith(context, "cc-safety-net", "2.4.5");
  return { project, commands: ["node node_modules/cc-safety-net/dist/bin/cc-safety-net.js hook --claude-code"] };
}

function createProjectWith(context: SuiteContext, name: string, version: string): Project {
  const project = createProject(context);
  symlinkSync(installOnce(name, version), join(project.dir, "node_modules"));
  return project;
}

function goodfootGuard(banned: string): string {
  return `import { preToolUseHook, preToolUseOutput } from "@goodfoot/claude-code-hooks";

const banned: string = ${JSON.stringify(banned)};

export default preToolUseHook({ matcher: "Bash" }, (input) => {
  if (!input.tool_input.command.includes(banned)) return preToolUseOutput({});
  return preToolUseOutput({
    hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason: "Not allowed: " + banned },
  });
});
`;
}

function ccHooksTsGuard(banned: string): string {
  return `import { defineHook, runHook } from "cc-hooks-ts";

const banned = ${JSON.stringify(banned)};

await runHook(defineHook({
  trigger: { PreToolUse: { Bash: true } },
  run(context) {
    if (!context.input.tool_input.command.includes(banned)) return context.success();
    const hookSpecificOutput = {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: "Not allowed: " + banned,
    };
    return context.json({ event: "PreToolUse", output: { hookSpecificOutput } });
  },
}));
`;
}
