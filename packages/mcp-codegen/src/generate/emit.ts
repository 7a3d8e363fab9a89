// Files are built as syntax trees. ts-morph's structures would need formatting afterwards, which takes several times as long.
import type { ts as TypeScript } from "ts-morph";
import { propertyKey } from "./escape.ts";
import { GENERATED_HEADER } from "./header.ts";
import { morph } from "./morph.ts";
import type { Alias, TypeNode } from "./type-node.ts";

const IMPORT = 'import type * as kit from "@kit/types";';

/**
 * Inside `declare module`, the module's own exports hide the file's: `FileReadInput` would be the built-in tool's. So
 * the entries stand outside it, under a lower-case name that neither side can have.
 */
const REGISTRATION = 'declare module "@kit/types" {\n  interface Tools extends registered {}\n}';

/** The text of a module that exports `aliases`, and adds the entries of `registered` to kit's tools. */
export function emitModule(aliases: Alias[], registered?: TypeNode): string {
  const { ts } = morph();
  // ts-morph's `printNode` would make both of these again for each alias.
  const printer = ts.createPrinter({ newLine: ts.NewLineKind.LineFeed });
  const file = ts.createSourceFile("types.ts", "", ts.ScriptTarget.Latest);
  const emit = ({ name, type, doc }: Alias, flags = ts.ModifierFlags.Export): string => {
    const modifiers = ts.factory.createModifiersFromModifierFlags(flags);
    const declaration = ts.factory.createTypeAliasDeclaration(modifiers, name, undefined, syntaxOf(type, ts));
    const text = printer.printNode(ts.EmitHint.Unspecified, documented(declaration, doc, ts), file);
    // The printer always indents by four.
    return text.replaceAll(/^(?: {4})+/gm, (indent) => indent.slice(indent.length / 2));
  };
  const exported = aliases.map((alias) => emit(alias));
  const parts = registered
    ? [
        `${GENERATED_HEADER}\n${IMPORT}`,
        ...exported,
        emit({ name: "registered", type: registered, doc: [] }, 0),
        REGISTRATION,
      ]
    : [GENERATED_HEADER, ...exported];
  return `${parts.join("\n\n")}\n`;
}

function syntaxOf(node: TypeNode, ts: typeof TypeScript): TypeScript.TypeNode {
  const { factory: make, SyntaxKind, EmitFlags } = ts;
  const inner = (part: TypeNode): TypeScript.TypeNode => syntaxOf(part, ts);
  switch (node.kind) {
    case "text":
      return make.createTypeReferenceNode(node.text);
    case "reference":
      return make.createTypeReferenceNode(node.to?.name ?? "unknown");
    case "array":
      return make.createArrayTypeNode(inner(node.item));
    case "union":
      return make.createUnionTypeNode(node.parts.map(inner));
    case "intersection":
      return make.createIntersectionTypeNode(node.parts.map(inner));
    case "tuple": {
      const items = node.items
        .map(inner)
        .map((item, at) => (at < node.required ? item : make.createOptionalTypeNode(item)));
      if (node.rest) items.push(make.createRestTypeNode(make.createArrayTypeNode(inner(node.rest))));
      return ts.setEmitFlags(make.createTupleTypeNode(items), EmitFlags.SingleLine);
    }
    default: {
      const members: TypeScript.TypeElement[] = node.members.map(({ name, type, optional, doc }) => {
        const mark = optional ? make.createToken(SyntaxKind.QuestionToken) : undefined;
        return documented(make.createPropertySignature(undefined, propertyKey(name), mark, inner(type)), doc, ts);
      });
      if (node.index) {
        const key = make.createParameterDeclaration(
          undefined,
          undefined,
          "key",
          undefined,
          make.createTypeReferenceNode("string"),
        );
        members.push(make.createIndexSignature(undefined, [key], inner(node.index)));
      }
      const flags = node.members.length === 0 ? EmitFlags.SingleLine : EmitFlags.None;
      return ts.setEmitFlags(make.createTypeLiteralNode(members), flags);
    }
  }
}

function documented<Node extends TypeScript.Node>(node: Node, lines: string[], ts: typeof TypeScript): Node {
  if (lines.length === 0) return node;
  const text = lines.length === 1 ? `* ${lines[0]} ` : `*\n${lines.map((line) => ` * ${line}\n`).join("")} `;
  return ts.addSyntheticLeadingComment(node, ts.SyntaxKind.MultiLineCommentTrivia, text, true);
}
