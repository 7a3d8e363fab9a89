import { writeFileSync } from "node:fs";
import { applyUndo } from "@kit/checkpoints";
import { afterCall, beforeCall } from "@kit/checkpoints/looks";

const watch = { dir: ".", keep: true };
const call = { session: "demo", id: "call-1" };
await beforeCall(watch, call);
writeFileSync("notes.txt", "Hello");
await afterCall(watch, call);
for (const { action, name } of (await applyUndo({ dir: "." })).steps) console.log(action, name);
