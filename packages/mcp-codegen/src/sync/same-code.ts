const TOKEN = /\/\*[^]*?\*\/|\/\/.*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[\w$]+|\S/g;

/** Whether two generated files differ only as a formatter makes them. Undoing its work would leave a diff every day. */
export function isSameCode(a: string, b: string): boolean {
  return a === b || essenceOf(a) === essenceOf(b);
}

function essenceOf(code: string): string {
  const tokens = code.match(TOKEN) ?? [];
  return tokens
    .flatMap((token, index) => {
      if (token === ";" || token === ",") return [];
      // A long union gets a bar before its first case too.
      if (/^[|&]$/.test(token) && /^[=:([<,]$/.test(tokens[index - 1] ?? "")) return [];
      if (token.startsWith("/*")) return token.replaceAll(/[\s*]+/g, " ");
      if (!/^["']/.test(token)) return token;
      const value = token
        .slice(1, -1)
        .replaceAll(/\\(.)/g, (escape, char: string) => (/["']/.test(char) ? char : escape));
      const isKey = tokens[index + (tokens[index + 1] === "?" ? 2 : 1)] === ":";
      return isKey ? value : `"${value}"`;
    })
    .join("\n");
}
