import { readFileSync } from "node:fs";
import { install } from "@kit/install";

await install(["guard.ts"]);
console.log(readFileSync(".claude/settings.json", "utf8"));
