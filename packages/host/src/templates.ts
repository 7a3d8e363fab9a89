import { existsSync, readdirSync } from "node:fs";

export function templatePath(kitDir: string, name: string): string {
  return `${kitDir}/templates/${name}.ts`;
}

export function templateNames(kitDir: string): string[] {
  const files = existsSync(`${kitDir}/templates`) ? readdirSync(`${kitDir}/templates`) : [];
  return files.flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []).toSorted();
}
