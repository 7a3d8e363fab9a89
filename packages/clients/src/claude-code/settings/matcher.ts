import { FILE_TOOLS, SHELL_TOOLS } from "@kit/effects";
import type { HookSpec, Pattern } from "@kit/types/config";
import { type Client, eventSpec } from "../../contract.ts";
import { CLIENTS } from "../../lookup.ts";

/** The narrowest matcher that lets every hook's tools through, so that other tools start no process. */
export function matcherFor(event: string, hooks: readonly HookSpec[], client: Client): string | undefined {
  // Here the matcher is the list of files to watch.
  if (event === "FileChanged") return namesIn(hooks.map((hook) => hook.match)).join("|") || undefined;
  const spec = eventSpec(client, event);
  if (!spec.tool || spec.match) return undefined;

  // Other clients run these entries too, and have their own names for some tools.
  const others = CLIENTS.filter(({ runsEntriesOf }) => runsEntriesOf === client.name);
  const patterns = hooks
    .map((hook) => hook.tools ?? (hook.files && [...FILE_TOOLS, ...SHELL_TOOLS]))
    .flatMap((tools) => [tools, ...others.flatMap((other) => (tools && other.extraMatchers?.(tools, event)) ?? [])]);
  const regexes = patterns.flatMap((pattern) => (pattern && !Array.isArray(pattern) ? [pattern] : []));
  // A matcher has no flags, and joining expressions would renumber their groups. Not every client can look ahead.
  if (patterns.includes(undefined) || regexes.some(({ regex, flags }) => flags || /\\[1-9k]|\(\?[<=!]/.test(regex)))
    return undefined;

  const names = [...new Set(namesIn(patterns).map((name) => client.toolName(name)))].filter(
    (name, _, all) => name !== "apply_patch" || all.length === 1,
  );
  if (regexes.length === 0 && names.every((name) => /^\w+$/.test(name))) return names.join("|");
  const exact = names.length > 0 ? [`^(?:${names.map(escapeRegex).join("|")})$`] : [];
  return [...exact, ...new Set(regexes.map(({ regex }) => `(?:${regex})`))].join("|");
}

function namesIn(patterns: readonly (Pattern | undefined)[]): string[] {
  return [...new Set(patterns.flatMap((pattern) => (Array.isArray(pattern) ? pattern : [])))].sort();
}

function escapeRegex(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}
