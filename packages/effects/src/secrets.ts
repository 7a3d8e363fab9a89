import { basename, dirname } from "node:path";
import { gitFile, realPath } from "./checkout.ts";
import type { FileRead } from "./file-read.ts";
import { findRead, type FoundRead } from "./reads/find-read.ts";

/** The files that hold secrets, as gitignore patterns. Those of the home folder count under any folder. */
export const SECRET_FILES: readonly string[] = [
  // Variables
  ".env",
  ".env.*",
  ".env-*",
  ".env_*",
  ".env~",
  "*.env",
  ".dev.vars",
  // Private keys
  "*.pem",
  "*.key",
  "*.p8",
  "*.p12",
  "*.pfx",
  "*.ppk",
  "*.jks",
  "id_rsa*",
  "id_dsa*",
  "id_ecdsa*",
  "id_ed25519*",
  "ssh_host_*_key",
  "**/.ssh/*",
  "**/.gnupg/private-keys-v1.d/*",
  "**/.gnupg/secring.gpg",
  "**/sops/age/keys.txt",
  // Clouds
  "**/.aws/credentials",
  "**/.aws/sso/cache/*",
  "**/.aws/cli/cache/*",
  "**/.azure/accessTokens.json",
  "**/.azure/msal_token_cache.*",
  "application_default_credentials.json",
  "**/gcloud/credentials.db",
  "**/gcloud/access_tokens.db",
  "**/gcloud/legacy_credentials/*/*",
  "**/.kube/config",
  "**/doctl/config.yaml",
  "**/.fly/config.yml",
  "**/rclone/rclone.conf",
  ".s3cfg",
  ".boto",
  ".vault-token",
  "credentials.tfrc.json",
  "**/.pulumi/credentials.json",
  // Registries
  ".pypirc",
  "**/.docker/config.json",
  "**/containers/auth.json",
  "**/.cargo/credentials*",
  "**/.gem/credentials",
  "**/.m2/settings.xml",
  "**/.composer/auth.json",
  "**/huggingface/token",
  // Tools
  ".netrc",
  "_netrc",
  ".git-credentials",
  "**/.config/git/credentials",
  "**/gh/hosts.yml",
  "**/glab-cli/config.yml",
  ".pgpass",
  ".my.cnf",
  ".credentials.json",
  "**/.*/auth.json",
  "oauth_creds.json",
  // What only looks like them
  "!*.pub",
  "!*.example",
  "!*.sample",
  "!*.template",
  "!*.tmpl",
  "!*.tpl",
  "!*.dist",
  "!.env*example*",
  "!.env*sample*",
  "!.env*template*",
  "!.env.schema",
  "!.env.defaults",
  "!.env*.ts",
  "!.env*.md",
  "!*example.env",
  "!*sample.env",
  "!*template.env",
  "!**/.ssh/config",
  "!**/.ssh/known_hosts*",
  "!**/.ssh/authorized_keys*",
  "!**/.ssh/allowed_signers",
];

let tests: { secret: RegExp; exempt: RegExp } | undefined;

/** One expression for many patterns, since compiling one for each would slow every call. */
function anyOf(patterns: readonly string[]): RegExp {
  const source = patterns
    .join("|")
    .replaceAll(/!|\*\*\//g, "")
    .replaceAll(".", String.raw`\.`)
    .replaceAll("*", "[^/]*");
  return new RegExp(`(?:^|/)(?:${source})$`, "i");
}

/**
 * Whether a path is a secret file's, by `SECRET_FILES`. The disk settles two doubts: a `.pem` or `.key` with only a
 * certificate or a public key is none, and a project's `.npmrc` or `.envrc` is one only if it spells out a token.
 */
export function isSecretFile(path: string): boolean {
  const name = basename(path);
  if (name === ".npmrc" && isHome(dirname(path))) return true;
  if (name === ".npmrc" || name === ".yarnrc.yml" || name === ".envrc")
    return /(?:token|password|secret|_auth|_key)["']?\s*[=:]\s*["']?[^\s"'$]/i.test(gitFile(path));
  tests ??= {
    secret: anyOf(SECRET_FILES.filter((pattern) => pattern[0] !== "!")),
    exempt: anyOf(SECRET_FILES.filter((pattern) => pattern[0] === "!")),
  };
  // No pattern has more than four names.
  const end = path.split(/[\\/]/).slice(-4).join("/");
  if (!tests.secret.test(end) || tests.exempt.test(end)) return false;
  const text = /\.(?:pem|key)$/i.test(name) ? gitFile(path) : "";
  return text.includes("PRIVATE KEY") || !/BEGIN [A-Z ]*(?:CERTIFICATE|PUBLIC KEY)/.test(text);
}

function isHome(folder: string): boolean {
  const home = process.env.HOME || process.env.USERPROFILE;
  return home !== undefined && (folder === home || folder === realPath(home));
}

/** The first secret file that these reads take content from. The names in a `.env`, without their values, are no secret. */
export function findSecretRead(
  reads: readonly FileRead[],
  isSecret: (path: string) => boolean = isSecretFile,
): FoundRead | undefined {
  return findRead(reads, (path, { keysOnly, unknown }) => {
    // A pattern in a folder that is not known could not be expanded.
    const name = unknown ? path.replaceAll("*", "") : path;
    return !(keysOnly && /\.env|\.vars$/i.test(basename(name))) && isSecret(name);
  });
}
