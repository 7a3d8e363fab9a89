import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { addContext, defineHook, excerpt, findNearest } from "@kit/runtime";

const NODE_LOCKS = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};
const PYTHON_LOCKS = { "uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile.lock": "pipenv" };

interface Manifest {
  packageManager?: string;
  scripts?: object;
  dependencies?: object;
  devDependencies?: object;
}

export default defineHook({
  description: "Tell the model how the project is set up, and what is still missing in this checkout",
  on: "SessionStart",
  accepts: {},
  run({ cwd }) {
    const notes: string[] = [];
    const manager = (locks: Record<string, string>) => locks[basename(findNearest(Object.keys(locks), cwd) ?? "")];

    const manifest = findNearest(["package.json"], cwd);
    if (manifest) {
      const { packageManager, scripts, dependencies, devDependencies } = JSON.parse(
        readFileSync(manifest, "utf8").trim(),
      ) as Manifest;
      const name = packageManager?.split("@")[0] ?? manager(NODE_LOCKS) ?? "npm";
      notes.push(`The package manager is ${name}.`);
      if (scripts) notes.push(`Scripts in package.json: ${Object.keys(scripts).join(", ")}.`);
      if (
        Object.keys({ ...dependencies, ...devDependencies }).length > 0 &&
        !findNearest(["node_modules", ".pnp.cjs"], cwd)
      )
        notes.push(`Dependencies are not installed in this checkout: "${name} install" does that.`);
    }

    const python = manager(PYTHON_LOCKS);
    if (python) notes.push(`Python dependencies are managed with ${python}.`);
    const venv = findNearest([".venv/pyvenv.cfg", "venv/pyvenv.cfg"], cwd);
    if (venv) notes.push(`Use the Python environment in ${dirname(venv)}.`);

    const example = findNearest([".env.example", ".env.sample"], cwd);
    if (example && ![".env", ".env.local"].some((name) => existsSync(join(example, "..", name))))
      notes.push(`There is no .env beside ${example}.`);

    if (notes.length > 0) return addContext(excerpt(notes.join("\n")));
  },
});
