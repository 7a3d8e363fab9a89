import { readFileSync } from "node:fs";
import { syncMcpTypes } from "@kit/mcp-codegen";

const { outputDir } = await syncMcpTypes({ projectPath: "." });
console.log(readFileSync(`${outputDir}/local/shop.types.ts`, "utf8"));
