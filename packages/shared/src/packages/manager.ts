import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../files.ts";
import { parseJson } from "../json.ts";
import { withinCheckout } from "../paths.ts";
import { fieldsOf } from "../records.ts";

const MARKS = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

/** The command of a folder's package manager that adds these packages or, given none, installs those that are listed. */
export function packageCommand(folder: string, names: readonly string[]): string {
  const manager = withinCheckout(folder).folders.map(managerIn).find(Boolean) ?? "npm";
  if (names.length === 0) return `${manager} install`;
  const atRoot = manager === "pnpm" && existsSync(join(folder, "pnpm-workspace.yaml"));
  return `${manager} ${manager === "npm" ? "install" : "add"} -D ${atRoot ? "-w " : ""}${names.join(" ")}`;
}

/** Whether the package.json in this very folder lists a package. */
export function dependsOn(folder: string, name: string): boolean {
  const { dependencies, devDependencies, optionalDependencies } = manifestIn(folder);
  return [dependencies, devDependencies, optionalDependencies].some((list) => Object.hasOwn(fieldsOf(list), name));
}

export function manifestIn(folder: string): Record<string, unknown> {
  const path = join(folder, "package.json");
  return fieldsOf(parseJson(readText(path) ?? "{}", path));
}

function managerIn(folder: string): string | undefined {
  const named = /^(?:pnpm|yarn|bun|npm)(?=@)/.exec(String(manifestIn(folder).packageManager))?.[0];
  return named ?? Object.entries(MARKS).find(([, files]) => files.some((file) => existsSync(join(folder, file))))?.[0];
}
