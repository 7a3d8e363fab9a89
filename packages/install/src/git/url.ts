import { KitError } from "@kit/shared";

/** A repository as the user named it. */
export interface GitSource {
  /** For git alone: it may hold credentials. */
  remote: string;
  /** The same without credentials, to show and to store. */
  url: string;
  ref?: string;
}

const WITH_SCHEME = /^([a-z][a-z\d+]*):\/\/(?:([^/]*)@)?([^?]*)/is;
const SCP_STYLE = /^(?:\w[\w.-]*@\w[\w.-]*|\w[\w-]*(?:\.[\w-]+)+):[^:]/;
const SCHEMES = ["https", "http", "ssh", "git", "file"];

/** Reads `<git URL>[#ref]`. Gives `undefined` for a word that is no URL. */
export function parseGitSource(word: string): GitSource | undefined {
  const [address = "", ...fragment] = word.replace(/^git\+(?=\w+:\/\/|\w+@)/i, "").split("#");
  // npm's spelling, ssh://git@host:owner/name, has a colon where git wants a port.
  const remote = address.replace(/^ssh:\/\/([\w.@-]+:(?!\d+\/)[^@]*)$/, "$1");
  const [, scheme, user, rest] = WITH_SCHEME.exec(remote) ?? [];
  if (!scheme && !SCP_STYLE.test(remote)) return undefined;
  if (scheme && !SCHEMES.includes(scheme))
    throw new KitError("usage", `kit cannot fetch from ${scheme}://. Use one of: ${SCHEMES.join(", ")}.`);

  const ref = fragment.join("#") || undefined;
  if (ref && /^[-+]|[\s:*^~?[\\]/.test(ref))
    throw new KitError("usage", 'What follows "#" in a git URL must be a branch, a tag or a commit.');
  // Over ssh the user's name is part of the address. Anywhere else it may be a token.
  const login = scheme === "ssh" && user ? `${user.split(":")[0]}@` : "";
  return { remote, url: scheme ? `${scheme}://${login}${rest}` : remote, ref };
}

/** The last part of a repository's address. */
export function repositoryName(url: string): string {
  const parts = url.split(/[/:]/).map((part) => part.replace(/\.git$/, ""));
  return (parts.findLast(Boolean) ?? "").replaceAll(/[^\w-]/g, "-");
}
