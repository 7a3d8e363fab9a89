/** The cmdlets that a plain line may have, each with the parameters that leave it no more than its POSIX program. */
const CMDLETS: [names: RegExp, parameters: RegExp][] = [
  [/^(?:get-content|gc|cat|type)$/, /^(?:path|literalpath|raw|totalcount|head|tail)$/],
  [/^(?:get-childitem|gci|ls|dir)$/, /^(?:path|literalpath|recurse|file|directory|name|force|filter|depth)$/],
  [/^(?:select-string|sls)$/, /^(?:path|literalpath|pattern|simplematch|casesensitive|notmatch)$/],
  [/^(?:test-path|set-location|cd|get-location|pwd)$/, /^(?:path|literalpath)$/],
  [/^(?:select-object|select|measure-object|measure|sort-object)$/, /^(?:first|last|skip|line|descending|unique)$/],
];
const TOKEN = /&&|[;|\n]|(?:[\w./\\*=:%~^-]+|'[^'\n]*'|"[^"$`\n]*")(?=[ \t\n;|&]|$)|[^ \t]/g;

/**
 * The names of a PowerShell line's commands, if it has only git and the cmdlets above, plain words and simple strings.
 * A file is named in full and by a relative path, since wildcards, drives and streams are not read as in Bash.
 */
export function plainPowerShellNames(line: string): string[] | undefined {
  // PowerShell takes some other characters for quotes and dashes.
  if (/[^\t\n -~]/.test(line)) return undefined;
  const names: string[] = [];
  let [name, before, isPiped] = ["", "", false];
  for (const token of line.match(TOKEN) ?? []) {
    const text = token.replace(/^(['"])(.*)\1$/, "$2");
    if (/^(?:&&|[;|\n])$/.test(token)) [name, isPiped] = ["", token === "|"];
    else if (token.length === 1 && !/[\w./]/.test(token)) return undefined;
    else if (name === "") {
      names.push((name = token.toLowerCase()));
      const row = CMDLETS.findIndex(([pattern]) => pattern.test(name));
      // A cmdlet that takes a path would take it from the pipeline too.
      if ((row < 0 && name !== "git") || isPiped !== (row === CMDLETS.length - 1)) return undefined;
    } else if (name === "git") {
      // Windows PowerShell splits `-a.b`, drops an empty string, and hands on quotes and backslashes unescaped.
      if (/^-(?!-).*[.:]|^--%|^~|["\\*]|^$/.test(text)) return undefined;
    } else if (token[0] === "-") {
      if (!CMDLETS.find(([pattern]) => pattern.test(name))?.[1].test(token.slice(1).toLowerCase())) return undefined;
    } else if (before !== "-pattern") {
      const shape = before === "-filter" ? /^[\w.*-]+$/ : /^(?![\\/ -])[\w ./\\-]+$/;
      if (!shape.test(text) || /[^./\\][. ]+(?:[\\/]|$)/.test(text)) return undefined;
    }
    before = token.toLowerCase();
  }
  return names.length > 0 ? names : undefined;
}
