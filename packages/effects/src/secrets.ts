import { basename, dirname } from "node:path";
import { gitFile, realPath } from "./checkout.ts";
import type { FileRead } from "./file-read.ts";
import { folded } from "./paths.ts";
import { findRead, type FoundRead } from "./reads/find-read.ts";
import { homeFolder } from "./resolve-path.ts";

/** The secrets that protect-files guards and checkpoints keep, unless the user names others. */
export const PROTECTED_FILES: readonly string[] = [
  ...".env .env.* *.pem *.key *.p12 *.pfx *.ppk id_rsa id_dsa id_ecdsa* id_ed25519*".split(" "),
  ..."!.env*.example !.env*.sample !.env*.template !.env*.dist !*.pub".split(" "),
];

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
  "service-account*.json",
  "service_account*.json",
  "serviceAccountKey.json",
  "*-firebase-adminsdk-*.json",
  "client_secret*.json",
  "**/.kube/config",
  "kubeconfig",
  "*.kubeconfig",
  "**/doctl/config.yaml",
  "**/.fly/config.yml",
  "**/rclone/rclone.conf",
  ".s3cfg",
  ".boto",
  ".vault-token",
  "credentials.tfrc.json",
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
  "credentials.json",
  ".credentials.json",
  "**/.*/auth.json",
  "oauth_creds.json",
  "**/proc/*/environ",
  // What only looks like them
  "!*.pub",
  "!*.example",
  "!*.example.json",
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

interface Rule {
  isSecret: boolean;
  pattern: string;
  /** Text that every match holds. Compiling an expression costs far more than ruling it out by this. */
  clue: string;
  regExp?: RegExp;
}

let rules: Rule[] | undefined;

function toRule(given: string): Rule {
  const pattern = given.toLowerCase().replace("!", "").replace("**/", "");
  const clue = pattern.split("*").reduce((best, piece) => (piece.length > best.length ? piece : best));
  return { isSecret: given[0] !== "!", pattern, clue };
}

function fits(path: string, rule: Rule): boolean {
  if (!path.includes(rule.clue)) return false;
  rule.regExp ??= new RegExp(`(?:^|/)${rule.pattern.replaceAll(".", String.raw`\.`).replaceAll("*", "[^/]*")}$`);
  return rule.regExp.test(path);
}

/**
 * Whether a path is a secret file's, by `SECRET_FILES`. The disk settles two doubts: a `.pem` or `.key` with only a
 * certificate or a public key is none, and a project's `.npmrc` or `.envrc` is one only if it spells out a token.
 */
export function isSecretFile(path: string): boolean {
  const name = folded(basename(path));
  if (name === ".npmrc" && isHome(dirname(path))) return true;
  if (name === ".npmrc" || name === ".yarnrc.yml" || name === ".envrc")
    return /(?:token|password|secret|_auth|_key)["']?\s*[=:]\s*["']?[^\s"'$]/i.test(gitFile(path));
  // No pattern is anywhere near this long.
  const end = path.slice(-512).toLowerCase().replaceAll("\\", "/");
  if (!(rules ??= SECRET_FILES.map(toRule)).findLast((rule) => fits(end, rule))?.isSecret) return false;
  const text = /\.(?:pem|key)$/i.test(name) ? gitFile(path) : "";
  return text.includes("PRIVATE KEY") || !/BEGIN [A-Z ]*(?:CERTIFICATE|PUBLIC KEY)/.test(text);
}

function isHome(folder: string): boolean {
  const homes = [homeFolder(), process.env.USERPROFILE].flatMap((home) => (home ? [home, realPath(home)] : []));
  return homes.some((home) => folded(home) === folded(folder));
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
