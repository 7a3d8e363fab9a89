/** One field's YAML, to be parsed alone: the client accepts descriptions that are not valid YAML. */
export function frontMatterField(markdown: string, key: string): string | undefined {
  const frontMatter = /^---[ \t]*\n(.*?)\n---/s.exec(markdown.replaceAll("\r\n", "\n"))?.[1];
  return frontMatter?.split(/\n(?=[\w-]+:)/).find((field) => field.startsWith(`${key}:`));
}
