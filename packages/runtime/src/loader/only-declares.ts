import { kitFunction, type Syntax } from "./syntax.ts";

/** Syntax that calls no function, not even by turning an object into text. */
const PLAIN =
  /^(?:(?:Import|Export|Variable|TS(?!ImportEquals)|Directive)\w*|Identifier|(?!Template)\w+Literal|ObjectProperty|(?:Object|Array|Member)Expression)$/;

/** Whether evaluating a module's own code is sure to end. What is not understood here costs only a time limit. */
export function onlyDeclares(program: Syntax): boolean {
  let isPlain = true;
  program.traverse({
    enter(path: Syntax) {
      if (path.node.computed || path.node.kind === "get") isPlain = false;
      else if (path.isFunction()) path.skip();
      else isPlain &&= PLAIN.test(path.type) || kitFunction(path) === "defineHook";
    },
  });
  return isPlain;
}
