// Scripts that show the names in lines such as `NAME=value`, and none of the values.
import type { ShellCommand } from "../shell/types.ts";

/** As `s/=.+/=hidden/` or `s/^([^=]+)=.+/\1/`. */
const MASKS_VALUES =
  /^s([/|#])\^?(?:=|\\?\((?:\^?\[(?:\^[#=]*=#?|[\w-]+)\]\\?[*+]?){0,2}(?:=\\?\)|\\?\)=))\.\\?[*+]\$?\1(?:\\1)?[^&\\;]*\1[gp]?$/;
const DELETES_LINES = /^\/[^/]*\/d$/;

export function sedShowsKeys(script: string): boolean {
  const steps = script.split(/[;\n]/).map((step) => step.trim());
  const rest = steps.filter((step) => step && !DELETES_LINES.test(step));
  return rest.length === 1 && MASKS_VALUES.test(rest[0] ?? "");
}

export function awkShowsKeys(script: string, command: ShellCommand): boolean {
  if (command.parse(["-F"]).values("-F")[0]?.text !== "=") return false;
  // A value may be measured or tested.
  const shown = script.replaceAll(/"[^"]*"|length\(\$\d\)|\$2\s*(?:[=!]=\s*""\s*)?\?/g, "");
  const body = /^[^{]*\{\s*printf?\b([^{}]*)\}\s*$/.exec(shown)?.[1];
  return body?.includes("$1") === true && /^[\s\d,;:?()<>=]*$/.test(body.replaceAll(/\$1\b/g, ""));
}

/** A path, and then only the names, size or type of what is there. */
export function jqShowsShape(command: ShellCommand): boolean {
  return /^(?:\.[\w.[\]"]*\s*\|\s*)?(?:keys(?:_unsorted)?(?:\[\])?|length|type|empty|has\("[^"]*"\))$/.test(
    command.operands()[0]?.text ?? "",
  );
}
