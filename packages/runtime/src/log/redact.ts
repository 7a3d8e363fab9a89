const WORDS = ["token", "secret", "pass", "pwd", "key", "auth", "credential", "cookie", "sig", "webhook"];
const NAME = String.raw`(?:token|secret|passw(?:or)?d|passphrase|pwd|pass\b|key\b|key_id|auth\b|authorization|credentials?|cookie|webhook|signature|sig\b)[\w-]{0,30}`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&;|"']+)`;
const PREFIXES = [
  "sk-",
  "sk_",
  "pk_",
  "rk_",
  "ghp_",
  "gho_",
  "ghu_",
  "ghs_",
  "ghr_",
  "github_pat_",
  "glpat-",
  "xox",
  "npm_",
  "hf_",
  "AKIA",
  "ASIA",
  "AIza",
  "eyJ",
];
const LONG_WORD = 32;

/**
 * Each match's first group stays, and the rest of it is hidden. A pattern is compiled only for a text that has one of
 * its hints, because compiling them all would be a tenth of kit's own time.
 */
const SECRETS: readonly { hints: readonly string[]; pattern: string; flags?: string }[] = [
  { hints: ["private key"], pattern: "()-----BEGIN [A-Z ]*PRIVATE KEY[^]*" },
  {
    hints: ["bearer ", "basic "],
    // A Basic credential is base64, which does not look like the plain word in "basic validation".
    // Telling them apart needs letter case, so the pattern cannot have the `i` flag.
    pattern: String.raw`(\b(?![Bb]asic [A-Z]?[a-z./-]+(?![\w.~+/=-]))[Bb](?:[Ee][Aa][Rr][Ee][Rr]|[Aa][Ss][Ii][Cc]) +)[\w.~+/=-]{6,}`,
  },
  { hints: ["cookie:", "authorization:"], pattern: String.raw`((?:cookie|authorization): *)[^"'\n]+`, flags: "i" },
  { hints: ["://"], pattern: String.raw`(://)[^\s/]+(?=@)` },
  { hints: WORDS, pattern: String.raw`(${NAME}\\?["']?[ \t]*[=:][ \t]*)${VALUE}`, flags: "i" },
  { hints: WORDS, pattern: String.raw`((?:--|_)[\w-]{0,30}${NAME} +)${VALUE}`, flags: "i" },
  { hints: [" -u", " --user"], pattern: String.raw`(\s(?:-u ?|--user[ =]))(?=["']?[^\s:]+:)${VALUE}` },
  {
    hints: [" -p", " -a"],
    pattern: String.raw`(\b(?:mysql\w*|sshpass|login|redis-cli)\b[^\n|;&]{0,200}?\s-[pa] ?)${VALUE}`,
  },
  {
    hints: PREFIXES.map((prefix) => prefix.toLowerCase()),
    pattern: String.raw`()\b(?:${PREFIXES.join("|")})[\w.+/=-]{12,}`,
  },
];

/** The start of a text, with whatever looks like a credential hidden. */
export function redact(text: string, maxLength: number): string {
  // The margin keeps a secret recognisable when the cut falls inside it.
  let rest = text.slice(0, maxLength + 300);
  const lower = rest.toLowerCase();
  for (const { hints, pattern, flags = "" } of SECRETS) {
    if (hints.some((hint) => lower.includes(hint)))
      rest = rest.replace(new RegExp(pattern, `g${flags}`), "$1[redacted]");
  }
  if (rest.length >= LONG_WORD)
    rest = rest.replace(/[\w+]{32,}={0,2}/g, (word) => (/\d/.test(word) && /[a-z]/i.test(word) ? "[redacted]" : word));
  // Hiding secrets shortens the text. Drop the last word, which may be half of a secret, before it moves into the part
  // that is kept.
  if (text.length > maxLength + 300) rest = rest.replace(/(?<=\s)\S*$/, "");
  return text.length > maxLength ? `${rest.slice(0, maxLength)}…` : rest;
}
