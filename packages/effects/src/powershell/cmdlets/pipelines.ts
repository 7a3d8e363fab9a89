// The cmdlets that print, pick and reshape what is piped to them.
import { deeper, type Scope } from "../../shell/analysis.ts";
import type { Value } from "../../shell/word.ts";
import { derived, type Items, known, knownText, someName, thing, thingIn } from "../items.ts";
import type { Call, Cmdlet } from "./binding.ts";

const BY_NAME = /^\{?\s*(?:\$_\.)?(name|extension)\s+-[ci]?(?:eq|like)\s+['"]?([\w.*-]+)['"]?\s*\}?$/i;

const givenTo = (call: Call): Items => [...call.values("Property"), ...call.rest];

/** Follows the script blocks among some arguments, such as `@{ Expression = { … } }`, for each item that is piped in. */
function runBlocks({ session, input }: Call, given: Items, scope: Scope): void {
  const inner = deeper(scope, { stdin: undefined, source: undefined });
  const blocks = given
    .flatMap((item) => [item, ...[...(thingIn(item)?.table?.values() ?? [])].flat()])
    .flatMap((item) => thingIn(item)?.block ?? []);
  for (const { body } of blocks)
    session.each("_", input.length > 0 ? input : [derived("$_", [])], scope, () => session.walkAll(body, inner));
}

/** Passes on what is piped in. */
function pass(call: Call, items: Items = call.input): void {
  runBlocks(call, givenTo(call), { ...call.scope, stdout: undefined, sink: {} });
  call.session.run(["cat"], { ...call.scope, stdout: undefined });
  call.gives(items);
}

function where(call: Call): void {
  const operator = ["eq", "like"].find((name) => call.has(name));
  const test = givenTo(call)
    .map((item) => thingIn(item)?.text ?? "")
    .join(` -${operator} `);
  const [, property, pattern] = BY_NAME.exec(test) ?? [];
  // As with `find`, a test that only leaves some files out does not narrow a deletion.
  const narrows = /-[ci]?(?:eq|like|match|in|[gl][te])\b/i.test(test)
    ? !/-(?:ne|not|or)|!/i.test(test)
    : ["match", "in", "gt", "lt", "ge", "le"].some((name) => call.has(name));
  const picked = (item: Value): Items => {
    const found = thingIn(item)?.found;
    if (!found || !narrows) return [item];
    if (!pattern) return [thing("{}", { found: { ...found, filtered: true } })];
    const words = [
      "find",
      ...found.command.words.map(({ parts }) => parts),
      "-iname",
      property?.length === 4 ? pattern : `*${pattern}`,
    ];
    return call.session.capture(call.scope, (inner) => call.session.run(words, inner)).items;
  };
  pass(call, call.input.flatMap(picked));
}

const isPath = (items: Items) => /^(?:fullname|path|pspath)$/i.test(knownText(items) ?? "");

function forEach(call: Call): void {
  const given = [...call.values("Begin"), ...call.values("Process"), ...call.rest, ...call.values("End")];
  if (given.some((item) => thingIn(item)?.block)) return runBlocks(call, given, call.scope);
  if (/^delete$/i.test(knownText(given.slice(0, 1)) ?? "")) return void call.quietly("rm", "-r", "--", ...call.input);
  pass(call, isPath(given) ? call.input : [derived("$_", call.input)]);
}

function show(call: Call): void {
  const items = [...call.values("Object"), ...call.rest];
  // It goes to the screen, whatever follows it in the pipeline.
  const scope = { ...call.scope, stdout: undefined, sink: undefined };
  call.session.run(items.length > 0 || !scope.stdin ? ["echo", ...items] : ["cat"], scope);
}

export const PIPELINE_CMDLETS: Cmdlet[] = [
  {
    names: "Write-Output echo write",
    positional: "InputObject",
    does: (call) =>
      call.has("InputObject")
        ? call.session.print([...call.values("InputObject"), ...call.rest], call.scope)
        : pass(call),
  },
  {
    names: "Write-Host Write-Error Write-Warning Write-Verbose Write-Information Write-Debug Out-Host oh",
    positional: "Object|Message|MessageData",
    valued: "ForegroundColor BackgroundColor Separator",
    does: show,
  },
  { names: "Out-Null", does() {} },
  {
    names: "Where-Object where ?",
    positional: "Property|FilterScript",
    switches: "eq like match in gt lt ge le",
    does: where,
  },
  {
    names: "ForEach-Object foreach %",
    positional: "Process|Parallel|MemberName",
    valued: "Begin End ThrottleLimit",
    does: forEach,
  },
  {
    names: "Select-Object select",
    positional: "Property",
    valued: "First Last Skip SkipLast Index ExpandProperty ExcludeProperty",
    does(call) {
      const isWhole = !call.has("ExpandProperty") || isPath(call.values("ExpandProperty"));
      pass(call, isWhole ? call.input : [derived("$_", call.input)]);
    },
  },
  {
    names: "Sort-Object sort Get-Unique gu Out-String",
    positional: "Property",
    valued: "Top Bottom Width",
    does: (call) => pass(call),
  },
  {
    names:
      "Format-Table ft Format-List fl Format-Wide fw Group-Object group more ConvertFrom-Json ConvertFrom-Csv ConvertFrom-StringData ConvertTo-Json ConvertTo-Csv",
    positional: "Property|InputObject",
    valued: "Depth GroupBy Delimiter",
    does(call) {
      const items = [derived("$(…)", [...call.input, ...givenTo(call)])];
      if (call.scope.stdin) pass(call, items);
      else call.session.print(items, call.scope);
    },
  },
  { names: "Measure-Object measure", does: (call) => call.run("wc") },
  { names: "Get-Date Get-Random New-Guid", does: (call) => call.gives([someName("$(…)")]) },
  {
    names: "Set-Variable sv set New-Variable nv Clear-Variable clv Remove-Variable rv",
    positional: "Name Value",
    valued: "Scope Option",
    does(call) {
      for (const name of call.values("Name"))
        call.session.set(knownText([name]) ?? "", call.has("Value") ? call.values("Value") : undefined);
    },
  },
  {
    names: "Set-Alias sal New-Alias nal",
    positional: "Name Value",
    valued: "Scope Option",
    does: (call) =>
      call.session.aliases.set(
        knownText(call.values("Name"))?.toLowerCase() ?? "",
        call.values("Value")[0] ?? known(""),
      ),
  },
];
