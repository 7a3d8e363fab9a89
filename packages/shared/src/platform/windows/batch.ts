// A batch file is run by cmd.exe, which reads its arguments as code. No quoting holds in every such file.
import { dirname, join } from "node:path";
import { KitError } from "../../errors.ts";
import { isFile, readText } from "../../files.ts";

/** The last line of what npm, pnpm, Yarn and Corepack write for a package's program, and npm's own for itself. */
const SHIM_TARGET = /"%(?:~dp0|dp0%)\\([^"%]+)" +%\*|^SET "NP[MX]_CLI_JS=%~dp0\\([^"%]+)"/m;

/** The program that a package manager's `.cmd` file stands for, which can be started without cmd.exe. */
export function readShim(file: string): { target: string; nodePath?: string } | undefined {
  // They all write a script for sh beside it. A batch file that a person wrote may do more than its last line says.
  const text = (isFile(file.slice(0, -".cmd".length)) && readText(file)) || "";
  const [, target = "", npm = ""] = SHIM_TARGET.exec(text) ?? [];
  const path = join(dirname(file), (target || npm).replaceAll("\\", "/"));
  const nodePath = /SET "?NODE_PATH=([^"\r\n]+)/.exec(text)?.[1]?.replaceAll("%~dp0", () => dirname(file));
  return isFile(path) ? { target: path, nodePath } : undefined;
}

/** The arguments for cmd.exe that run a batch file. Throws if one of them could become code. */
export function batchArguments(file: string, args: readonly string[]): string[] {
  const sign = /%/.exec(file) ?? /["%!^&|<>\r\n]/.exec(args.join(""));
  // An argument may be a secret, so the message does not quote it.
  if (sign)
    throw new KitError(
      "hook",
      `${file} is a batch file, and Windows could read the ${JSON.stringify(sign[0])} in its command as code. Name the program that it starts instead`,
    );
  const quoted = args.map((word) => (/^[\w./:\\-]+$/.test(word) ? word : `"${word.replace(/\\+$/, "$&$&")}"`));
  return ["/d", "/v:off", "/s", "/c", `"${[`"${file}"`, ...quoted].join(" ")}"`];
}
