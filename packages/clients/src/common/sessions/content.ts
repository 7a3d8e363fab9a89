import { fieldsOf, textOf } from "@kit/shared";

/** The text of a message or result, which clients write as a string or as a list of blocks. */
export function textIn(content: unknown): string {
  if (!Array.isArray(content)) return textOf(content) ?? "";
  return content
    .map(fieldsOf)
    .flatMap((block) => textOf(block.text) ?? (/image$/i.test(textOf(block.type) ?? "") ? "[image]" : []))
    .join("\n");
}

/** What stands between `<name>` and `</name>`. */
export function tagged(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = text.indexOf(`</${name}>`, start);
  return start < 0 || end < 0 ? undefined : text.slice(start + name.length + 2, end);
}
