import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { ancestors, fieldsOf, filesUnder, ignoredByGit, isFile, isWithin, KitError, readObject } from "@kit/shared";

export interface PluginFile {
  content: string | Buffer;
  executable?: boolean;
}

/** Whose a file is. The project's are checked most, and kit's own least. */
export type Owner = "project" | "package" | "kit";

/** Names that hold secrets or one person's settings, whether or not git ignores them. */
const PRIVATE =
  /^\.env(?:\.(?!.*(?:example|sample|template|dist)$).*)?$|^\.(?:npmrc|netrc)$|\.local(?:\.\w+)?$|\.(?:key|p12|pfx|ppk|kit-backup)$|^id_(?:rsa|dsa|ecdsa|ed25519)$/i;

/** The files that one hook takes into a plugin's `kit` folder. */
export class Cargo {
  /** By path in that folder. */
  readonly files: Map<string, PluginFile> = new Map();
  /** The project's own files among their sources. */
  readonly sources: Set<string> = new Set();
  /** And those of packages. */
  readonly packaged: Set<string> = new Set();
  readonly projectDir: string;
  readonly kitDir: string;

  constructor(projectDir: string, kitDir: string) {
    this.projectDir = projectDir;
    this.kitDir = kitDir;
  }

  /** Where a file goes. Throws for one that may not travel. */
  placeOf(file: string, owner: Owner): string {
    const inside = (folder: string): string => relative(folder, file).split(sep).join("/");
    if (isWithin(file, join(this.kitDir, "templates"))) return inside(this.kitDir);
    if (owner !== "project") {
      const found = packageOf(file);
      if (!found) throw refusal(`${file} is in no package`, "Move it into the project.");
      if (!file.includes(`${sep}node_modules${sep}`) && owner !== "kit") this.#refusePrivate(file);
      if (found.isNative)
        throw refusal(`the package ${found.name} has a native addon or program, built for one system`, PLAIN);
      this.packaged.add(file);
      return `packages/${`${found.name}@${found.version}`.replaceAll(/[^\w@.-]/g, "+")}/${inside(found.folder)}`;
    }
    if (!isWithin(file, this.projectDir))
      throw refusal(
        `${file} is outside the project`,
        "Move it into the project, or into a package that it depends on.",
      );
    this.#refusePrivate(file);
    this.sources.add(file);
    return `project/${inside(this.projectDir)}`;
  }

  /** Takes a file as it is, and gives its place. */
  copy(file: string, owner: Owner): string {
    if (file.endsWith(".node")) throw refusal(`${this.show(file)} is a native addon, built for one system`, PLAIN);
    const place = this.placeOf(file, owner);
    this.files.set(place, { content: readFileSync(file), executable: (statSync(file).mode & 0o100) !== 0 });
    return place;
  }

  /** The files of a folder that may travel. A link in it is followed only to a file. */
  filesIn(folder: string, owner: Owner): string[] {
    const all = filesUnder(folder, ["node_modules", ".git", "__pycache__"])
      .map(({ parentPath, name }) => join(parentPath, name))
      .filter((file) => isFile(file) && !PRIVATE.test(basename(file)));
    const ignored = owner === "project" ? ignoredByGit(all, this.projectDir) : [];
    return all.filter((file) => !ignored.includes(file)).sort();
  }

  mayTravel(file: string, owner: Owner): boolean {
    if (!isFile(file) || PRIVATE.test(basename(file))) return false;
    return owner !== "project" || ignoredByGit([file], this.projectDir).length === 0;
  }

  refuseIgnored(): void {
    const [ignored] = ignoredByGit([...this.sources], this.projectDir);
    if (ignored)
      throw refusal(
        `git ignores ${this.show(ignored)}, so it may be local or secret`,
        `If it is not, commit it. ${READ_LATER}`,
      );
  }

  show(file: string): string {
    return isWithin(file, this.projectDir) ? relative(this.projectDir, file) : file;
  }

  #refusePrivate(file: string): void {
    if (PRIVATE.test(basename(file))) throw refusal(`${this.show(file)} is local or secret`, READ_LATER);
  }
}

const PLAIN = "Use a package in plain JavaScript.";
const READ_LATER = "To use the file of the project where the plugin runs, read it from context.projectDir.";

export function refusal(cause: string, cure: string): KitError {
  return new KitError("hook", `${cause}. ${cure}`);
}

interface Package {
  folder: string;
  name: string;
  version: string;
  /** It builds an addon, or brings one for each system. */
  isNative: boolean;
}

/** The nearest package that holds a file. A manifest with no name only sets the type of a folder's modules. */
export function packageOf(file: string): Package | undefined {
  for (const folder of ancestors(dirname(file))) {
    const { name, version, optionalDependencies } = readObject(join(folder, "package.json"));
    if (typeof name !== "string") continue;
    const perSystem = Object.keys(fieldsOf(optionalDependencies)).some((other) => /\blinux-x64\b/.test(other));
    const isNative = perSystem || isFile(join(folder, "binding.gyp"));
    return { folder, name, version: typeof version === "string" ? version : "0", isNative };
  }
  return undefined;
}
