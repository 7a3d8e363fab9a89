import { realpathSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@kit/bridge/resident";
import { enclosingProjects } from "@kit/runtime/host";
import manifest from "../../package.json" with { type: "json" };
import { type Command, command } from "../command-line/command.ts";
import { kitDir } from "../installation.ts";

export default command({
  name: "serve",
  description: "Be an MCP server that keeps this checkout's hooks loaded; see kit resident",
  args: { project: { type: "string", valueHint: "folder", description: "Serve only if started in this project" } },
  async run(args) {
    const projects = enclosingProjects(realpathSync(process.cwd()));
    const projectDir = args.project === undefined ? projects[0] : projects.find((folder) => folder === args.project);
    await serve({ projectDir, workerFile: join(kitDir, "dist", "worker.js"), version: manifest.version });
  },
}) as Command;
