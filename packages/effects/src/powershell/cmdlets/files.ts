// The cmdlets that list, make, move and delete files.
import { resolveWord, textOf, toWord, type Value } from "../../shell/word.ts";
import { kindAt } from "../disk.ts";
import { asPath, derived, type Items, joinPath, known, knownText, onOtherDrive, thing } from "../items.ts";
import { registryLoss } from "../system.ts";
import { type Call, type Cmdlet, LITERAL_PATH } from "./binding.ts";

const FILTERS = `${LITERAL_PATH} Filter Include Exclude`;

/** The folder of a path, and its last name. */
function split(path: Value): [folder: Value, name: Value] {
  const at = path.findLastIndex(({ kind, text }) => kind !== "unknown" && text.includes("/"));
  const part = path[at];
  if (!part) return [path.some(({ kind }) => kind === "unknown") ? derived("$(Split-Path)", [path]) : known("."), path];
  const cut = part.text.lastIndexOf("/");
  const folder = [...path.slice(0, at), { ...part, text: part.text.slice(0, cut) || (at ? "" : "/") }];
  return [folder, [{ ...part, text: part.text.slice(cut + 1) }, ...path.slice(at + 1)]];
}

/** The `find` that lists what a cmdlet picks at or under a path. */
function listing(call: Call, path: Value): (string | Value)[] {
  const [folder, name] = split(path);
  const kind = kindAt(path, call.session.state.place.cwd);
  const isDeep = call.has("Recurse") || call.has("Depth");
  // With -Recurse, a last name that is no folder is looked for in every folder.
  const isPattern = toWord(name).glob || (isDeep && /^[^.].*\.\w+$/.test(textOf(name)) && kind !== "folder");
  const named = (items: Items) =>
    items.flatMap((item, at) => [...(at ? ["-o"] : []), "-iname", textOf(item).replace(/^\*\.\*$/, "*")]);
  const anyOf = (items: Items) => (items.length > 1 ? ["(", ...named(items), ")"] : named(items));
  return [
    "find",
    isPattern ? folder : path,
    ...(isPattern || kind !== "file" ? ["-mindepth", "1"] : []),
    ...(isDeep ? [] : ["-maxdepth", "1"]),
    ...(call.has("File") ? ["-type", "f"] : call.has("Directory") ? ["-type", "d"] : []),
    ...[isPattern ? [name] : [], call.values("Filter"), call.values("Include")].flatMap((items) =>
      items.every((item) => toWord(item).known) ? anyOf(items) : [],
    ),
    ...call.values("Exclude").flatMap((item) => ["!", ...named([item])]),
  ];
}

/** Shows the variables that `Env:` paths name. True if there are paths, and none is a file. */
export function showsEnvironment(call: Call): boolean {
  const others = call.targets().flatMap((target) => onOtherDrive(target) ?? []);
  for (const { drive, rest } of others)
    if (drive === "env") call.run("printenv", ...(/^\w+$/.test(rest) ? [rest.toUpperCase()] : []));
  return others.length > 0 && others.length === call.targets().length;
}

function remove(call: Call): void {
  for (const target of call.targets()) {
    const { drive = "", rest = "" } = onOtherDrive(target) ?? {};
    if (drive === "env") call.session.set(`env:${rest}`, []);
    const command = /^(?:hk|registry)/.test(drive) && call.quietly("Remove-Item", target);
    const loss = command && registryLoss(textOf(target));
    if (loss) command.systemLoss = loss;
  }
  const picked = (path: Value) =>
    call.session.capture(call.scope, (inner) => call.session.run(listing(call, path), inner)).items;
  const isPicking = call.has("Filter") || call.has("Include");
  const paths = [...(isPicking ? call.paths() : call.files()), ...call.rest.map((item) => asPath(item))].flatMap(
    (path) => (isPicking && !path[0]?.found ? picked(path) : [path]),
  );
  const flags = `-${call.has("Recurse") ? "r" : ""}${call.has("Force") ? "f" : ""}`;
  if (paths.length > 0) call.quietly("rm", ...(flags === "-" ? [] : [flags]), "--", ...paths);
}

function transfer(call: Call, ...program: string[]): void {
  const [target = known(".")] = call.values("Destination");
  const paths = call.files();
  if (paths.length > 0 && !onOtherDrive(target)) call.quietly(...program, "--", ...paths, asPath(target, false));
}

function create(call: Call, type: string): void {
  const [name] = call.values("Name");
  const given = call.has("Path") ? call.paths() : name ? [known(".")] : [];
  const paths = given.map((path) => (name ? joinPath([path, asPath(name, false)]) : path));
  if (paths.length === 0) return;
  if (/^d/i.test(type)) call.quietly("mkdir", "-p", "--", ...paths);
  else if (/^[shj]/i.test(type))
    call.quietly("ln", call.has("Force") ? "-sfT" : "-sT", "--", asPath(call.values("Value").flat()), ...paths);
  else if (call.has("Value"))
    call.session.walker.call(
      call.session,
      known("Set-Content"),
      [{ items: paths }, { items: call.values("Value") }],
      call.scope,
    );
  else call.quietly("touch", "--", ...paths);
  call.gives(paths);
}

function move(call: Call, program: string): void {
  const [path] = call.paths();
  if (path) call.quietly(program, path);
  else if (program === "cd" && call.targets().length === 0) call.quietly("cd", asPath(known("~")));
  else call.quietly(program, call.targets().length === 0 ? "." : derived("$PWD", []));
}

export const FILE_CMDLETS: Cmdlet[] = [
  // Away from Windows `rm` is the program, so its usual flags count too.
  {
    names: "Remove-Item ri rm rmdir rd del erase",
    positional: "Path",
    valued: `${FILTERS} Stream`,
    switches: "Recurse|rf|fr|rfv Force",
    does: remove,
  },
  {
    names: "Copy-Item cpi cp copy",
    positional: "Path Destination",
    valued: `${FILTERS} FromSession ToSession`,
    switches: "Recurse|rf Force Container PassThru",
    does: (call) => transfer(call, "cp", ...(call.has("Recurse") ? ["-r"] : [])),
  },
  {
    names: "Move-Item mi mv move",
    positional: "Path Destination",
    valued: FILTERS,
    switches: "Force PassThru",
    does: (call) => transfer(call, "mv"),
  },
  {
    names: "Rename-Item rni ren",
    positional: "Path NewName",
    valued: LITERAL_PATH,
    switches: "Force PassThru",
    does(call) {
      const name = asPath(call.values("NewName").flat(), false);
      for (const path of call.paths())
        call.quietly("mv", "-T", "--", path, textOf(name).includes("/") ? name : joinPath([split(path)[0], name]));
    },
  },
  {
    names: "New-Item ni",
    positional: "Path",
    valued: "Name ItemType|Type Value|Target",
    switches: "Force",
    does: (call) => create(call, knownText(call.values("ItemType")) ?? "file"),
  },
  {
    names: "mkdir md",
    positional: "Path",
    valued: "Name",
    switches: "Force",
    does: (call) => create(call, "directory"),
  },
  {
    names: "Get-ChildItem gci ls dir",
    positional: "Path Filter",
    valued: `${LITERAL_PATH} Include Exclude Depth Attributes`,
    switches: "Recurse|s Force File|af Directory|ad Hidden|h Name ReadOnly System FollowSymlink la|al|l|a",
    does(call) {
      if (showsEnvironment(call)) return;
      for (const path of call.targets().length > 0 ? call.paths() : [known(".")]) call.run(...listing(call, path));
    },
  },
  {
    names: "Get-Item gi Resolve-Path rvpa Convert-Path cvpa",
    positional: "Path",
    valued: FILTERS,
    switches: "Force Relative",
    does(call) {
      if (showsEnvironment(call)) return;
      const { cwd } = call.session.state.place;
      call.quietly("ls", "-d", "--", ...call.paths());
      call.gives(
        call
          .paths()
          .map((path) =>
            toWord(path).known && !toWord(path).glob && cwd ? known(resolveWord(toWord(path), cwd) ?? "") : path,
          ),
      );
    },
  },
  {
    names: "Test-Path",
    positional: "Path",
    valued: `${FILTERS} PathType|Type NewerThan OlderThan`,
    does(call) {
      const [first = []] = call.paths();
      const path = call.quietly("test", "-e", first)?.resolve(toWord(first));
      call.gives([thing("$(Test-Path)", path ? { test: { path, negated: false } } : {})]);
    },
  },
  {
    names: "Set-Location sl cd chdir",
    positional: "Path",
    valued: `${LITERAL_PATH} StackName`,
    does: (call) => move(call, "cd"),
  },
  { names: "cd..", does: (call) => call.quietly("cd", "..") },
  { names: "cd\\", does: (call) => call.quietly("cd", "/") },
  {
    names: "Push-Location pushd",
    positional: "Path",
    valued: `${LITERAL_PATH} StackName`,
    does: (call) => move(call, "pushd"),
  },
  { names: "Pop-Location popd", does: (call) => call.quietly("popd") },
  { names: "Get-Location gl pwd", does: (call) => call.run("pwd") },
  { names: "New-TemporaryFile", does: (call) => call.run("mktemp") },
  {
    names: "Join-Path",
    positional: "Path ChildPath",
    valued: "AdditionalChildPath",
    does: (call) =>
      call.gives(
        call
          .targets()
          .map((path) =>
            joinPath([path, ...call.values("ChildPath"), ...call.values("AdditionalChildPath"), ...call.rest]),
          ),
      ),
  },
  {
    names: "Split-Path",
    positional: "Path",
    valued: LITERAL_PATH,
    switches: "Parent Leaf LeafBase Extension Qualifier NoQualifier",
    does(call) {
      const isOther = ["LeafBase", "Extension", "Qualifier", "NoQualifier"].some((name) => call.has(name));
      call.gives(
        call
          .paths()
          .map((path) => (isOther ? derived("$(Split-Path)", [path]) : split(path)[call.has("Leaf") ? 1 : 0])),
      );
    },
  },
];
