import { writeFileSync } from "node:fs";
import { inPrivateFolder, kitHome } from "@kit/shared";
import open from "open";

/** Opens a link that holds a token by way of a private file, since other users can read a browser's command line. */
export async function openPrivately(url: string): Promise<void> {
  const page = `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">Open kit</a>`;
  const path = kitHome("cache", `inspector-${new URL(url).port}.html`);
  inPrivateFolder(path, (file) => writeFileSync(file, page, { mode: 0o600 }));
  await open(path);
}
