// Tells from a module's text which of its exports declare the same hook every time that it loads. Only then may a call
// skip the file for what it declared before. Whatever is not understood here counts as changing, which costs only time.
import { type CompiledModule, REGISTERED, type Snapshot } from "./snapshot.ts";
import {
  type Binding,
  bindingOf,
  type Import,
  importOf,
  keyOf,
  kitFunction,
  nameOf,
  type Syntax,
  TYPE_ONLY,
  unwrapped,
} from "./syntax.ts";

/** Keys of a definition or a format that have no bearing on which calls it gets. */
const NOT_SELECTING = /^(?:run|accepts|description|statusMessage|headings|frontmatter)$/;
/** kit's functions whose result depends only on what they are given. */
const DEFINING =
  /^(?:defineHook|defineApp|createHookHandler|createHookRegistry|withLogging|withTimeout|runHook|clientsWith)$/;
/** Methods that leave their object as it is, and give the same for the same arguments. */
const READING =
  /^(?:concat|every|filter|find|flat|flatMap|has|includes|indexOf|join|main|map|slice|some|split|test|trim)$/;

/** Whether an export of a compiled file is the same at every load. */
export function isConstant(modules: Snapshot["modules"], file: string, name: string, depth: number = 0): boolean {
  const { constants = {}, targets = {} } = modules[file] ?? {};
  const needs = Object.hasOwn(constants, name) ? constants[name] : undefined;
  const altered = Object.values(modules).some((other) =>
    other.alters.some(([from, what]) => other.targets[from]?.path === file && (what === name || what === "*")),
  );
  if (!needs || altered || depth > Object.keys(modules).length) return false;
  return needs.every(
    ([from, what]) => from === "@kit/effects" || isConstant(modules, targets[from]?.path ?? "", what, depth + 1),
  );
}

/** What `isConstant` needs to know about one module. */
export function findConstants(program: Syntax): Pick<CompiledModule, "constants" | "alters"> {
  const constants: CompiledModule["constants"] = {};
  for (const [name, judge] of [program.get("body")].flat().flatMap(exportsOf)) {
    const needs: Import[] = [];
    if (judge(needs)) constants[name] = needs;
  }
  const alters = Object.values(program.scope.bindings).flatMap((binding) => {
    const source = importOf(binding);
    return source && !source[0].startsWith("@kit/") && !isLeftAlone(binding) ? [source] : [];
  });
  return { constants, alters };
}

/** Says whether a value is constant, and adds the imports that must be constant too. */
type Judge = (needs: Import[]) => boolean;

function exportsOf(statement: Syntax): [name: string, judge: Judge][] {
  const value =
    (path: Syntax): Judge =>
    (needs) =>
      isFixed(path, needs);
  if (statement.type === "ExportDefaultDeclaration") return [["default", value(statement.get("declaration"))]];
  if (statement.type === "ExportNamedDeclaration") {
    const { source } = statement.node;
    const declaration = statement.get("declaration");
    const declared = declaration.type === "VariableDeclaration" ? declaration.get("declarations") : [declaration];
    const ids = declared.filter((one) => one.node).map((one) => one.get("id"));
    const listed = statement.get("specifiers").filter((one) => one.type === "ExportSpecifier");
    return [
      ...ids.map((id): [string, Judge] => [nameOf(id), value(id)]),
      ...listed.map((one): [string, Judge] => [
        nameOf(one.get("exported")),
        source ? (needs) => needs.push([source.value, nameOf(one.get("local"))]) > 0 : value(one.get("local")),
      ]),
    ];
  }
  if (statement.type !== "ExpressionStatement") return [];
  let expression = unwrapped(statement.get("expression"));
  if (expression.node.operator === "void") expression = expression.get("argument");
  if (isOnlyExport(expression)) return [["default", value(expression.get("right"))]];
  if (kitFunction(expression) === "runHook") return [[REGISTERED, value(expression)]];
  const isMain = expression.type === "CallExpression" && keyOf(expression.get("callee")) === "main";
  return isMain ? [[REGISTERED, value(expression.get("callee").get("object"))]] : [];
}

/** `module.exports = …`, in a file that uses neither word again. */
function isOnlyExport(expression: Syntax): boolean {
  if (expression.node.operator !== "=" || keyOf(expression.get("left")) !== "exports") return false;
  let mentions = 0;
  expression
    .find(({ type }) => type === "Program")
    ?.traverse({
      Identifier: (path: Syntax) => void (mentions += Number(/^(?:module|exports)$/.test(nameOf(path)))),
    });
  return mentions === 2;
}

/** `within` holds the variables being judged, and the callbacks whose parameters come from constants. */
function isFixed(path: Syntax, needs: Import[], within: readonly object[] = []): boolean {
  const fixed = (part: Syntax): boolean => isFixed(part, needs, within);
  if (path.type === "TemplateLiteral") return path.get("expressions").every(fixed);
  if (path.isLiteral() || (path.isFunction() && path.node.kind !== "get")) {
    const named = path.type === "FunctionDeclaration" && path.get("id").node && bindingOf(path.get("id"));
    return !named || isLeftAlone(named);
  }
  if (TYPE_ONLY.test(path.type)) return fixed(path.get("expression"));
  switch (path.type) {
    case "ArrayExpression":
      return path.get("elements").every(fixed);
    case "ObjectExpression":
      return path.get("properties").every((one) => !one.node.computed && fixed(one));
    case "ObjectProperty":
      return NOT_SELECTING.test(keyOf(path) ?? "") || fixed(path.get("value"));
    case "SpreadElement":
    case "UnaryExpression":
      return fixed(path.get("argument"));
    case "BinaryExpression":
      return fixed(path.get("left")) && fixed(path.get("right"));
    case "MemberExpression":
      return !NOT_SELECTING.test(keyOf(path) ?? "run") && fixed(path.get("object"));
    case "CallExpression":
      return isFixedCall(path, needs, within);
    case "Identifier":
      return isFixedVariable(bindingOf(path), needs, within);
    default:
      return false;
  }
}

function isFixedCall(call: Syntax, needs: Import[], within: readonly object[]): boolean {
  const args = call.get("arguments");
  if (DEFINING.test(kitFunction(call) ?? "")) return args.every((one) => isFixed(one, needs, within));
  const callee = call.get("callee");
  if (!READING.test(keyOf(callee) ?? "") || !isFixed(callee.get("object"), needs, within)) return false;
  // These methods run code as the file loads: a callback, or an object's own method of the same name.
  const runsCode = (path: Syntax): boolean => {
    const value = unwrapped(path);
    return !value.isLiteral() && value.type !== "ArrayExpression";
  };
  const receiver = callee.get("object");
  const init = bindingOf(receiver)?.path.get("init");
  if (receiver.type !== "CallExpression" && runsCode(init?.node ? init : receiver)) return false;
  return args.every((one) =>
    one.type === "ArrowFunctionExpression" && one.get("params").every(({ type }) => type === "Identifier")
      ? isFixed(one.get("body"), needs, [...within, one.node])
      : !runsCode(one) && isFixed(one, needs, within),
  );
}

function isFixedVariable(binding: Binding | undefined, needs: Import[], within: readonly object[]): boolean {
  if (!binding?.constant || within.includes(binding)) return false;
  const { path } = binding;
  if (binding.kind === "param") return within.includes(path.parentPath.node);
  const source = importOf(binding);
  if (source)
    return source[1] !== "*" && (source[0] !== "@kit/effects" || isLeftAlone(binding)) && needs.push(source) > 0;
  if (path.type === "FunctionDeclaration") return isLeftAlone(binding);
  const atTop = /^(?:Program|ExportNamedDeclaration)$/.test(path.parentPath.parentPath?.type);
  if (path.type !== "VariableDeclarator" || !atTop || path.get("id").type !== "Identifier") return false;
  const init = path.get("init");
  if (/^(?:String|Numeric|RegExp)Literal$/.test(init.type)) return true;
  return Boolean(init.node) && isLeftAlone(binding) && isFixed(init, needs, [...within, binding]);
}

/** Whether no code that may run as the file loads can change what a variable holds. */
function isLeftAlone(binding: Binding, seen: Set<Binding> = new Set()): boolean {
  if (seen.has(binding)) return true;
  seen.add(binding);
  return binding.referencePaths.every((use) => {
    const inRun = use.find((path) => path.isFunction() && (keyOf(path) ?? keyOf(path.parentPath)) === "run");
    return inRun !== null || use.type.startsWith("Export") || isOnlyRead(use, seen);
  });
}

/** Follows a value outwards, through whatever holds it or a part of it. */
function isOnlyRead(path: Syntax, seen: Set<Binding>): boolean {
  const parent = path.parentPath;
  if (TYPE_ONLY.test(parent.type)) return isOnlyRead(parent, seen);
  switch (parent.type) {
    case "ObjectProperty":
    case "ObjectExpression":
    case "ArrayExpression":
    case "SpreadElement":
    case "AwaitExpression":
    case "MemberExpression":
      return isOnlyRead(parent, seen);
    case "CallExpression":
      if (path.key === "callee") return path.type === "Identifier" || READING.test(keyOf(path) ?? "");
      return DEFINING.test(kitFunction(parent) ?? "") && isOnlyRead(parent, seen);
    case "VariableDeclarator": {
      const alias = bindingOf(parent.get("id"));
      return alias !== undefined && isLeftAlone(alias, seen);
    }
    case "AssignmentExpression":
      return path.key === "right" && isOnlyExport(parent);
    case "UnaryExpression":
      return parent.node.operator !== "delete";
    default:
      return /^(?:TS|Export|ExpressionStatement|TemplateLiteral|BinaryExpression)/.test(parent.type);
  }
}
