// Properties and methods. A .NET method that touches files or the network is followed as the cmdlet that does the same.
import { tempFolder } from "../resolve-path.ts";
import { deeper, type Scope } from "../shell/analysis.ts";
import { joinValues, type Value } from "../shell/word.ts";
import { derived, type Items, joinPath, known, knownText, pair, someName, thing, thingIn } from "./items.ts";
import type { Argument, Session } from "./session.ts";

interface Use {
  target: Items;
  /** In lower case. Undefined if it is computed. */
  name: string | undefined;
  args: Items[] | undefined;
  source: string;
}

/** Each method's cmdlet, then the parameters that its arguments are for. `this` is the object. */
const METHODS: [method: RegExp, call: string][] = [
  [/^io\.file (?:write|append)all/, "Set-Content LiteralPath Value"],
  [/^io\.file (?:create|openwrite|appendtext)|^io\.streamwriter new/, "Clear-Content LiteralPath"],
  [/^io\.file (?:read|open)|^io\.streamreader new/, "Get-Content LiteralPath"],
  [/^io\.file delete/, "Remove-Item LiteralPath"],
  [/^io\.file copy/, "Copy-Item LiteralPath Destination"],
  [/^io\.(?:file|directory) (?:move|replace)/, "Move-Item LiteralPath Destination"],
  [/^io\.directory delete|filesystem deletedirectory/, "Remove-Item LiteralPath Recurse"],
  [/filesystem deletefile/, "Remove-Item LiteralPath"],
  [/^io\.directory createdirectory/, "mkdir Path"],
  [/^io\.directory (?:get|enumerate)(?:files|directories)/, "Get-ChildItem LiteralPath Filter Recurse"],
  [/^io\.directory getcurrentdirectory/, "Get-Location"],
  [/^diagnostics\.process start/, "Start-Process FilePath ArgumentList"],
  [/ downloadfile/, "Invoke-WebRequest Uri OutFile"],
  [/ (?:download(?:string|data)|get(?:string|bytearray)async)/, "Invoke-WebRequest Uri"],
  [/ uploadfile/, "Invoke-WebRequest Uri InFile InFile"],
  [/ (?:upload(?:string|data)|postasync)/, "Invoke-WebRequest Uri Body Body"],
  [/ invokescript$/, "Invoke-Expression Command"],
  [/^ delete$/, "Remove-Item this Recurse"],
  [/^ moveto$/, "Move-Item this Destination"],
  [/^ copyto$/, "Copy-Item this Destination"],
];

export function member(session: Session, use: Use, scope: Scope): Items {
  const { target, name, args, source } = use;
  const { type = "", table, block } = thingIn(target[0]) ?? {};
  if (!args) return (name && table?.get(name)) || property(use);
  if (name === undefined) session.unreadable(source, "program", scope);
  const method = `${type} ${name}`;
  const called = (cmdlet: Value, given: Argument[]) =>
    session.capture(scope, (inner) => session.walker.call(session, cmdlet, given, inner)).items;

  const [cmdlet, ...parameters] = METHODS.find(([pattern]) => pattern.test(method))?.[1].split(" ") ?? [];
  if (cmdlet) {
    const values = parameters[0] === "this" ? [target, ...args] : args;
    const named = parameters
      .slice(0, values.length)
      .map((parameter, at) => ({ name: parameter.replace("this", "LiteralPath"), items: values[at] ?? [] }));
    return called(known(cmdlet), named);
  }
  if (block && name?.startsWith("invoke"))
    return called(
      target[0] ?? [],
      args.map((items) => ({ items })),
    );
  const [first = [], second] = args;
  if (method === "scriptblock create")
    return [thing(source, { ...derived(source, first)[0], code: joinValues(first, "\n") })];
  if (thingIn(target[0])?.code && name?.startsWith("invoke")) return called(target[0] ?? [], []);
  if (method === "io.path combine" || method === "io.path join") return [joinPath(args.flat())];
  if (method === "io.path getfullpath") return first;
  if (method === "io.path gettemppath") return [known(`${tempFolder()}/`)];
  if (method === "io.path gettempfilename") return [[...known(`${tempFolder()}/`), ...someName("tmpXXXX.tmp")]];
  if (/^guid newguid|^io\.path getrandomfilename/.test(method)) return [someName(source)];
  if (method === "environment getfolderpath" && /^userprofile$/i.test(knownText(first) ?? ""))
    return session.get("HOME");
  const variable = type === "environment" && knownText(first);
  if (variable && name === "getenvironmentvariable") return session.get(`env:${variable}`);
  if (method === "environment setenvironmentvariable") {
    session.setEnvironment(variable || "", second ?? [], scope);
    return [];
  }
  if (name === "split" && knownText(first) === "=") return [pair(target)];
  if (name === "new" && type) return [thing(source, { type })];
  if (/^(?:tostring|trim(?:end)?)$/.test(name ?? "") && (args.length === 0 || thingIn(target[0])?.kind === "name"))
    return target;

  // As in `.ForEach{ … }`.
  for (const item of args.flat()) {
    const body = thingIn(item)?.block?.body;
    if (body)
      session.each("_", target, scope, () => session.capture(scope, (inner) => session.walkAll(body, deeper(inner))));
  }
  if (/^(?:contains|startswith|endswith|indexof|exists|ismatch)/.test(name ?? "")) return [someName(source)];
  return [derived(source, [...target, ...args.flat()])];
}

function property({ target, name = "", source }: Use): Items {
  if (/^(?:fullname|path|pspath|providerpath)$/.test(name)) return target;
  const found = thingIn(target[0])?.found;
  const isHere = found?.roots.every(({ text }) => text === ".") && found.command.args.includes("-maxdepth");
  if (name === "name" && isHere) return target;
  return [
    /^(?:count|length|guid|ticks|id|lines|basename|extension)$/.test(name) ? someName(source) : derived(source, target),
  ];
}
