const SECRET_NAME = String.raw`(?:token|secret|passw(?:or)?d|passphrase|pwd|pass\b|key\b|apikey|auth\b|authorization|credentials?|cookie|signature|sig\b)[\w-]{0,30}`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&;|"']+)`;

/** Each match's first group stays, and the rest of it is hidden. */
const SECRETS = [
  /()-----BEGIN [A-Z ]*PRIVATE KEY[^]*/g,
  /(\b(?:bearer|basic) +)[\w.~+/=-]{6,}/gi,
  /((?:cookie|authorization): *)[^"'\n]+/gi,
  /(:\/\/)[^\s/]+(?=@)/g,
  new RegExp(String.raw`(${SECRET_NAME}\\?["']?[ \t]*[=:][ \t]*)${VALUE}`, "gi"),
  new RegExp(String.raw`((?:--|_)[\w-]{0,30}${SECRET_NAME} +)${VALUE}`, "gi"),
  new RegExp(
    String.raw`(\s(?:-u ?|--user[ =])(?=["']?[^\s:]+:)|\b(?:mysql\w*|sshpass|login|redis-cli)\b[^\n|;&]{0,200}?\s-[pa] ?)${VALUE}`,
    "g",
  ),
  /()\b(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AKIA|ASIA|AIza|eyJ)[\w.+/=-]{12,}/g,
  /()\b(?=[A-Za-z_+]{0,64}\d)(?=[\d_+]{0,64}[A-Za-z])[\w+]{32,}={0,2}/g,
];

/** The start of a text, with whatever looks like a credential hidden. */
export function redact(text: string, maxLength: number): string {
  // The margin keeps a secret recognisable when the cut falls inside it.
  const hidden = SECRETS.reduce((rest, secret) => rest.replace(secret, "$1[redacted]"), text.slice(0, maxLength + 300));
  return text.length > maxLength ? `${hidden.slice(0, maxLength)}…` : hidden;
}
