import { runHook } from "@kit/runtime";

await runHook({ hookPath: "guard.ts" });
