/**
 * A path within the checkout, as git spells it, with one character for each byte. So any name survives, and names sort
 * as git sorts them. A folder's ends in a slash.
 */
export type Name = string;

export function nameOf(text: string): Name {
  return Buffer.from(text).toString("latin1");
}

export function readable(name: Name): string {
  return Buffer.from(name, "latin1").toString();
}

export function onDisk(root: string, name: Name): Buffer {
  return Buffer.from(`${nameOf(root)}/${name.replace(/\/$/, "")}`, "latin1");
}

export function isFolder(name: Name): boolean {
  return name.endsWith("/");
}

/** The folder that holds it, or `""` at the top. */
export function parentOf(name: Name): Name {
  return name.length < 2 ? "" : name.slice(0, name.lastIndexOf("/", name.length - 2) + 1);
}

/** The folders above it, nearest first. */
export function parentsOf(name: Name): Name[] {
  const parent = parentOf(name);
  return parent ? [parent, ...parentsOf(parent)] : [];
}

/** Arguments that limit git to these names. None if a command line could not carry them. */
export function onlyThese(names: readonly Name[]): string[] {
  return names.length <= 50 && names.every((name) => /^[ -~]{1,500}$/.test(name)) ? ["--", ...names] : [];
}
