/** A path on one line. If it does not fit it loses its start, since its end names the file. */
export function Path({ path }: { path: string }) {
  return (
    <code className="truncate path">
      <bdi dir="ltr">{path}</bdi>
    </code>
  );
}

/** What a call is about, on one line: a path, or else a text that is read from its start. */
export function Subject({ tool, text = "" }: { tool: string | undefined; text: string | undefined }) {
  const isPath = tool && tool !== "Bash" && /^(?:[a-z]:)?[^\s:"]*[\\/]/i.test(text);
  return isPath ? <Path path={text} /> : <code className="truncate">{text}</code>;
}
