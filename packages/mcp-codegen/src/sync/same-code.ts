import type { ts as TypeScript } from "ts-morph";
import { morph } from "../generate/morph.ts";

/** Whether two generated files differ only as a formatter makes them. Undoing its work would leave a diff every day. */
export function isSameCode(a: string, b: string): boolean {
  return a === b || essenceOf(a) === essenceOf(b);
}

/** A file's syntax tree and the words of its comments. */
function essenceOf(code: string): string {
  const { ts } = morph();
  const comments = new Map<number, string>();
  const noteComment = (start: number, end: number): void =>
    void comments.set(start, code.slice(start, end).replaceAll(/[\s*]+/g, " "));

  function describe(node: TypeScript.Node): unknown {
    ts.forEachTrailingCommentRange(code, node.pos, noteComment);
    ts.forEachLeadingCommentRange(code, node.pos, noteComment);
    if (ts.isParenthesizedTypeNode(node)) return describe(node.type);
    // A key may be quoted or not. A string as a type has a node of its own around it.
    if (ts.isIdentifier(node) || ts.isLiteralExpression(node))
      return ts.isNumericLiteral(node) ? Number(node.text) : node.text;
    const parts: unknown[] = [node.kind];
    node.forEachChild((child) => void parts.push(describe(child)));
    return parts;
  }
  return JSON.stringify([
    describe(ts.createSourceFile("server.types.ts", code, ts.ScriptTarget.Latest)),
    ...comments.values(),
  ]);
}
