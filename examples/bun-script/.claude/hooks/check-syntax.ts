/// <reference types="bun" />
import { runHook } from "@kit/runtime";

await runHook({
  async postToolUse(event) {
    if (event.tool_name !== "Edit" && event.tool_name !== "Write") return;
    const path = event.tool_input.file_path;
    if (!/\.[cm]?[jt]sx?$/.test(path)) return;

    const source = await Bun.file(path).text();
    const loader = path.endsWith("tsx") ? "tsx" : path.endsWith("ts") ? "ts" : "jsx";
    try {
      // Parses the file, and runs none of it.
      new Bun.Transpiler({ loader }).scan(source);
    } catch (error) {
      const errors = (error instanceof AggregateError ? error.errors : [error]) as BuildMessage[];
      const lines = errors.map(({ position, message }) => `${path}:${position?.line}: ${message}`);
      return { decision: "block", reason: ["The file no longer parses.", ...lines].join("\n") };
    }
  },
});
