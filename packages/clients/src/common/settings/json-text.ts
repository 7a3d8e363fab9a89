const WIDTH = 80;
/** A list that holds no other list or object. No string can look like one, since its line ends are escaped. */
const FLAT_LIST = /^(.*\[)\n((?:.*[^[{\n]\n)+?)[ \t]*(\],?)$/gm;

/** A JSON file with each short list on one line, as Prettier has it, so that a project's format check passes. */
export function jsonText(value: unknown, indent = "  "): string {
  const text = JSON.stringify(value, undefined, indent);
  const joined = text.replaceAll(FLAT_LIST, (list, start: string, items: string, end: string) => {
    const line = start + items.trim().replaceAll(/\n\s*/g, " ") + end;
    return line.length <= WIDTH ? line : list;
  });
  return `${joined}\n`;
}
