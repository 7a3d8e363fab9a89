import CodeBlockWriter from "code-block-writer";
import { propertyKey } from "./escape.ts";
import type { Alias, Member, TypeNode } from "./type-node.ts";

export type WriterFunction = (writer: CodeBlockWriter) => void;

/** The text of a module that exports `aliases`, between the statements `before` and `after`. */
export function printModule(before: string[], aliases: Alias[], after?: WriterFunction): string {
  const writer = new CodeBlockWriter({ indentNumberOfSpaces: 2 });
  for (const line of before) writer.writeLine(line);
  for (const { name, type, doc } of aliases) {
    writeDoc(writer.blankLine(), doc);
    writeType(writer.write(`export type ${name} = `), type);
    writer.write(";");
  }
  after?.(writer);
  return writer.newLineIfLastNot().toString();
}

export function writeType(writer: CodeBlockWriter, node: TypeNode): void {
  switch (node.kind) {
    case "text":
      return void writer.write(node.text);
    case "reference":
      return void writer.write(node.to?.name ?? "unknown");
    case "array":
      return writeOperand(writer, node.item, "[]");
    case "tuple":
      writer.write("[");
      for (const [index, item] of node.items.entries()) {
        writer.conditionalWrite(index > 0, ", ");
        // Brackets only where they are needed, since a formatter would remove the others.
        if (index < node.required) writeType(writer, item);
        else writeOperand(writer, item, "?");
      }
      if (node.rest) writeOperand(writer.write(", ..."), node.rest, "[]");
      return void writer.write("]");
    case "object":
      return writeObject(writer, node.members, node.index);
    default:
      for (const [index, part] of node.parts.entries()) {
        writeOperand(writer.conditionalWrite(index > 0, node.kind === "union" ? " | " : " & "), part, "");
      }
  }
}

function writeOperand(writer: CodeBlockWriter, node: TypeNode, suffix: string): void {
  const compound = "parts" in node;
  writeType(writer.conditionalWrite(compound, "("), node);
  writer.conditionalWrite(compound, ")").write(suffix);
}

function writeObject(writer: CodeBlockWriter, members: Member[], index: TypeNode | undefined): void {
  if (members.length === 0) {
    if (!index) return void writer.write("{}");
    writeType(writer.write("{ [key: string]: "), index);
    return void writer.write(" }");
  }
  const writeMember = (key: string, type: TypeNode) => {
    writeType(writer.write(`${key}: `), type);
    writer.write(";").newLine();
  };
  writer.write("{").newLine();
  writer.indent(() => {
    for (const { name, type, optional, doc } of members) {
      writeDoc(writer, doc);
      writeMember(propertyKey(name) + (optional ? "?" : ""), type);
    }
    if (index) writeMember("[key: string]", index);
  });
  writer.write("}");
}

function writeDoc(writer: CodeBlockWriter, lines: string[]): void {
  if (lines.length === 1) writer.writeLine(`/** ${lines[0]} */`);
  if (lines.length <= 1) return;
  writer.writeLine("/**");
  for (const line of lines) writer.writeLine(` * ${line}`.trimEnd());
  writer.writeLine(" */");
}
