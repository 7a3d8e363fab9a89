import { GRANT_MINUTES, grantOnce } from "@kit/runtime/engine";
import { findProjectDir, KitError } from "@kit/shared";
import { dryRun, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { type DeniedCall, lastDeniedCall, RECENT_MINUTES } from "../denied-call.ts";
import { askLine, hasTerminal, isYes, spelledOut } from "../terminal/confirm.ts";
import { print, printJson } from "../terminal/print.ts";

export const allowOnceCommand: Command = command({
  name: "allow-once",
  description: "Let the last denied call through, one time",
  args: { "dry-run": dryRun, json },
  async run(args) {
    const isDry = args["dry-run"] === true;
    if (!isDry && !hasTerminal())
      throw new KitError(
        "usage",
        "Only the user can allow a denied call, in a terminal of their own. This is not one.",
      );
    const projectDir = findProjectDir(process.cwd());
    const denied = lastDeniedCall(projectDir);
    if (!denied)
      throw new KitError(
        "usage",
        `No call that a hook denied in the last ${RECENT_MINUTES} minutes is waiting in ${projectDir}. See: kit logs`,
      );

    if (!isDry || !args.json) (isDry ? process.stdout : process.stderr).write(describe(denied));
    const allowed = !isDry && isYes(await askLine("Let this call through one time? [y/N]"));
    if (allowed) grantOnce(denied.call, denied.objections);
    if (args.json) printJson({ ...denied, allowed, dryRun: isDry });
    else if (allowed) print(`Allowed. Within ${GRANT_MINUTES} minutes, tell the agent to try exactly that call again.`);
    else print(isDry ? "Dry run: nothing was changed." : "The call stays denied.");
    return allowed || isDry ? 0 : 1;
  },
});

function describe({ time, client, project, tool, summary = "", objections }: DeniedCall): string {
  const seconds = Math.round((Date.now() - Date.parse(time)) / 1000);
  const ago = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} minutes`;
  const rows = [
    ["Call", `${tool} ${summary}`],
    ["When", `${new Date(time).toLocaleTimeString("sv")}, ${ago} ago`],
    ["Where", `${project} (${client})`],
    ...objections.map(({ name, reason = "no reason given" }) => [
      "Denied",
      `by ${name}: ${reason.replaceAll("\n", " ")}`,
    ]),
    ...(summary.includes("…")
      ? [["Note", "The log has … for what may be secret. The agent's window has the whole call."]]
      : []),
  ];
  return rows.map(([label = "", text = ""]) => `${label.padEnd(8)}${spelledOut(text)}\n`).join("");
}
