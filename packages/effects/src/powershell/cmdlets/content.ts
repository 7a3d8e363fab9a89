// The cmdlets that read, write and send what files hold.
import { literal, toWord, type Value } from "../../shell/word.ts";
import { asPath, fed, known, knownText, onOtherDrive, thingIn } from "../items.ts";
import { type Call, type Cmdlet, LITERAL_PATH } from "./binding.ts";
import { showsEnvironment } from "./files.ts";

function write(call: Call, appends: boolean, prints = false): void {
  const { session } = call;
  const isNamed = call.has("Path") || call.has("LiteralPath");
  const scope = call.has("Value") ? fed(call.scope, call.values("Value")) : call.scope;
  for (const target of isNamed ? call.targets() : []) {
    const other = onOtherDrive(target);
    if (other?.drive === "env") session.setEnvironment(other.rest, call.values("Value"), call.scope);
  }
  const paths = isNamed || call.has("Value") ? call.files() : [];
  // To the guards this is `cat > file`, whose text they know how to find.
  for (const path of paths) {
    const target = toWord(path);
    const { cwd, possibleCwds } = session.state.place;
    const command = session.run(["cat"], {
      ...scope,
      stdout: undefined,
      sink: { file: target, cwds: cwd ? [cwd] : possibleCwds },
    });
    command?.redirects.push({ operator: appends ? ">>" : ">", descriptor: 1, target, writes: true });
    if (scope.stdin) session.host.recordWrite(session.analysis, session.host.fileKey(target, cwd), scope.stdin);
  }
  if (prints || call.has("PassThru")) session.run(["cat"], scope);
}

function read(call: Call): void {
  if (showsEnvironment(call)) return;
  for (const path of call.files()) call.run("cat", toWord(path).text.startsWith("-") ? [literal("./"), ...path] : path);
}

function search(call: Call): void {
  const isNamed = call.has("Path") || call.has("LiteralPath");
  // Files that are piped in are searched, and so is text.
  const files = isNamed || call.input.some((item) => thingIn(item)?.found) ? call.files() : [];
  const flags = [
    call.has("SimpleMatch") ? "-F" : "-E",
    ...(call.has("CaseSensitive") ? [] : ["-i"]),
    ...(call.has("NotMatch") ? ["-v"] : []),
    ...(call.has("Quiet") ? ["-q"] : []),
    ...(call.has("Context") ? ["-C", "9"] : []),
  ];
  const scope = call.has("InputObject") ? fed(call.scope, call.values("InputObject")) : call.scope;
  call.session.run(
    ["grep", ...flags, ...call.values("Pattern").flatMap((pattern) => ["-e", pattern]), "--", ...files],
    scope,
  );
}

function request(call: Call): void {
  const each = (name: string, to: (item: Value) => (string | Value)[]) => call.values(name).flatMap(to);
  const fields = (name: string) => [...(thingIn(call.values(name)[0])?.table ?? [])];
  call.run(
    "curl",
    ...each("Method", (method) => ["-X", knownText([method])?.toUpperCase() ?? method]),
    ...each("OutFile", (path) => ["-o", asPath(path, false)]),
    ...each("InFile", (path) => ["-T", asPath(path, false)]),
    ...each("Body", (body) => ["--data-raw", body]),
    ...(call.input.length > 0 ? ["--data-binary", "@-"] : []),
    ...fields("Headers").flatMap(([name, items]) => ["-H", [literal(`${name}: `), ...items.flat()]]),
    ...fields("Form").flatMap(([name, items]) => ["-F", [literal(`${name}=@`), ...items.flat()]]),
    ...call.values("Uri"),
  );
}

const WRITER = {
  positional: "Path Value",
  valued: `${LITERAL_PATH} Filter Include Exclude Stream`,
  switches: "PassThru Force NoNewline AsByteStream",
};
const OUTPUT = {
  positional: "Path|FilePath",
  valued: `${LITERAL_PATH} Value|InputObject Width Delimiter Depth Variable`,
  switches: "Append Force NoClobber NoNewline",
};

export const CONTENT_CMDLETS: Cmdlet[] = [
  {
    names: "Get-Content gc cat type Import-Csv ipcsv Import-Clixml Import-PowerShellDataFile Format-Hex fhx",
    positional: "Path",
    valued: `${LITERAL_PATH} TotalCount|First|Head Tail|Last ReadCount Filter Include Exclude Delimiter Stream Header`,
    switches: "Raw Force Wait AsByteStream",
    does: read,
  },
  { names: "Set-Content sc Set-Item si", ...WRITER, does: (call) => write(call, false) },
  { names: "Add-Content ac", ...WRITER, does: (call) => write(call, true) },
  {
    names: "Out-File Export-Csv epcsv Export-Clixml Start-Transcript",
    ...OUTPUT,
    does: (call) => write(call, call.has("Append")),
  },
  { names: "Tee-Object tee", ...OUTPUT, does: (call) => write(call, call.has("Append"), true) },
  { names: "Clear-Content clc", ...WRITER, does: (call) => call.quietly("truncate", "-s", "0", "--", ...call.files()) },
  {
    names: "Get-FileHash",
    positional: "Path Algorithm",
    valued: LITERAL_PATH,
    does: (call) => call.run("sha256sum", "--", ...call.paths()),
  },
  {
    names: "Select-String sls",
    positional: "Pattern Path",
    valued: `${LITERAL_PATH} InputObject Include Exclude Context Culture`,
    switches: "SimpleMatch CaseSensitive Quiet List NotMatch AllMatches Raw NoEmphasis",
    does: search,
  },
  {
    names: "Invoke-WebRequest iwr Invoke-RestMethod irm Start-BitsTransfer",
    positional: "Uri|Source OutFile|Destination",
    valued:
      "Method Body InFile Headers Form ContentType TimeoutSec UserAgent Proxy WebSession SessionVariable MaximumRedirection Token Authentication MaximumRetryCount RetryIntervalSec StatusCodeVariable",
    switches: "UseBasicParsing PassThru",
    does: request,
  },
  {
    names: "Compress-Archive",
    positional: "Path DestinationPath",
    valued: `${LITERAL_PATH} CompressionLevel`,
    does: (call) => call.quietly("zip", "-r", asPath(call.values("DestinationPath").flat(), false), ...call.paths()),
  },
  {
    names: "Expand-Archive",
    positional: "Path DestinationPath",
    valued: LITERAL_PATH,
    does: (call) =>
      call.quietly("unzip", ...call.paths(), "-d", asPath(call.values("DestinationPath")[0] ?? known("."), false)),
  },
  {
    names: "Invoke-Sqlcmd",
    positional: "Query",
    valued: "ServerInstance Database InputFile Username Password ConnectionString",
    does: (call) => call.run("sqlcmd", ...call.values("Query").flatMap((query) => ["-Q", query])),
  },
];
