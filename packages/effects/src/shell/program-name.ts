const GNU =
  /^g(?=(?:find|xargs|rm|cp|mv|ln|install|sed|awk|tar|tee|dd|shred|touch|truncate|unlink|sort|env|nice|nohup|stdbuf|timeout|time|grep|patch)$)/;

/** A program's usual name. Homebrew puts a `g` before GNU's, zsh may put `=` before any, and Windows adds `.exe`. */
export function usualName(program = ""): string {
  const name = program.slice(-4).toLowerCase() === ".exe" ? program.slice(0, -4).toLowerCase() : program;
  if (name[0] === "=") return name.slice(1);
  return name[0] === "g" && name !== "git" ? name.replace(GNU, "") : name;
}
