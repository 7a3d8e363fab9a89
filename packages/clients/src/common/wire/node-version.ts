/** kit needs to `require` ES modules. Bun and Deno can, whichever Node they claim to be. */
export function isOldNode(): boolean {
  const { node, bun, deno } = process.versions;
  const major = parseInt(node);
  if (major > 22 || bun || deno) return false;
  return parseInt(node.slice(3)) < (major === 22 ? 12 : major === 20 ? 19 : Infinity);
}

export function oldNodeMessage(): string {
  return `kit needs Node 20.19 or later (22.12 or later of Node 22), and ${process.execPath} is ${process.version}. Put a newer one first on PATH.`;
}
