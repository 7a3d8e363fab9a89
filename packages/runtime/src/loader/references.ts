// What a module reaches for as it runs, besides its static imports. A plugin must carry all of it.
import { isAbsolute } from "node:path";
import { bindingOf, keyOf, nameOf, type Syntax } from "./syntax.ts";

/** A `require` or an `import()`. */
export interface LateImport {
  /** Unset if it is computed. */
  specifier?: string;
  line?: number;
  kind: "import" | "require";
  /** It is inside a `try`, so the module may do without it. */
  optional: boolean;
}

export interface References {
  imports: LateImport[];
  /** It asks where its own file is, or its own folder. */
  locates?: "file" | "folder";
  /** Texts that it may join to its own folder. `sure` ones are arguments of a function that makes paths. */
  paths: { text: string; sure: boolean }[];
  /** It called `createRequire`, and that call now needs {@link OWN_REQUIRE}. */
  makesRequire?: true;
}

/** To append to a module. What `createRequire` gives would look on disk, past the modules that kit carries. */
export const OWN_REQUIRE = "\nfunction __kitRequire() { return require; }\n";

/** A Babel plugin that fills in `found`. */
export function referenceFinder(found: References): object {
  const locate = (what: "file" | "folder"): void => void (found.locates = found.locates === "folder" ? "folder" : what);
  const visitor = {
    "CallExpression|NewExpression"(call: Syntax) {
      const callee = call.get("callee");
      const args = call.get("arguments");
      const kind = callee.type === "Import" ? "import" : isRequire(callee) ? "require" : undefined;
      // What `require.resolve` gives is a path, from which anything may be loaded.
      const resolves = keyOf(callee) === "resolve" && isResolver(callee.get("object"));
      if ((kind || resolves) && args[0]) {
        const optional = call.find(({ key }) => key === "block") !== null;
        found.imports.push({
          specifier: kind && textOf(args[0]),
          line: call.node.loc?.start.line,
          kind: kind ?? "require",
          optional,
        });
      }
      if (calledName(call) === "dirname" && found.locates) locate("folder");
      const parts = args.flatMap((argument) => textOf(argument) ?? []);
      if (/^(?:join|resolve|URL)$/.test(calledName(call)) && args.length > 1 && parts.length > 0)
        found.paths.push({ text: parts.join("/"), sure: true });
    },
    "TemplateElement|StringLiteral"(path: Syntax) {
      const text = textOf(path);
      if (text && isAbsolute(text)) found.paths.push({ text, sure: false });
    },
    MetaProperty({ node, parentPath }: Syntax) {
      if (node.meta?.name !== "import") return;
      const key = keyOf(parentPath) ?? "dirname";
      const user = parentPath.find((path) => /^(?:dirname|createRequire)$/.test(calledName(path)));
      if (/^(?:url|filename|dirname)$/.test(key) && !(user && makesRequire(user)))
        locate(key === "dirname" || user ? "folder" : "file");
    },
    Identifier(path: Syntax) {
      if (/^__(?:dir|file)name$/.test(nameOf(path)) && !bindingOf(path))
        locate(nameOf(path) === "__dirname" ? "folder" : "file");
    },
  };
  const replacer = {
    // Left to the compiler, `import.meta.url` would become this machine's path.
    MetaProperty(path: Syntax) {
      if (path.node.meta?.name === "import") path.replaceWith({ type: "Identifier", name: "__importMeta" });
    },
    CallExpression(call: Syntax) {
      if (!makesRequire(call)) return;
      found.makesRequire = true;
      call.replaceWith({ type: "CallExpression", callee: { type: "Identifier", name: "__kitRequire" }, arguments: [] });
    },
  };
  return {
    pre({ path }: { path: Syntax }) {
      path.traverse(visitor);
      path.traverse(replacer);
    },
    visitor: {},
  };
}

function calledName(call: Syntax): string {
  if (!/^(?:Call|New)Expression$/.test(call.type)) return "";
  const callee = call.get("callee");
  return keyOf(callee) ?? nameOf(callee);
}

/** `createRequire` for the module's own file. One for another place, such as the project, is left to look there. */
function makesRequire(call: Syntax): boolean {
  const [from] = /^_*createRequire/.test(calledName(call)) ? call.get("arguments") : [];
  if (from?.type === "MemberExpression") return from.get("object").type === "MetaProperty";
  return from?.type === "Identifier" && nameOf(from) === "__filename";
}

function isResolver(object: Syntax): boolean {
  return object.type === "MetaProperty" || isRequire(object);
}

function isRequire(callee: Syntax): boolean {
  if (callee.type !== "Identifier") return makesRequire(callee);
  const declaration = bindingOf(callee)?.path;
  if (!declaration) return nameOf(callee) === "require";
  return declaration.type === "VariableDeclarator" && makesRequire(declaration.get("init"));
}

function textOf(path: Syntax): string | undefined {
  if (path.type === "StringLiteral") return nameOf(path);
  if (path.type === "TemplateElement") return (path.node.value as { cooked?: string }).cooked;
  const isPlain = path.type === "TemplateLiteral" && path.get("expressions").length === 0;
  return isPlain ? textOf(path.get("quasis.0")) : undefined;
}
