import { getClient } from "@kit/clients";
import { expect, vi } from "vitest";
import { hook, Project } from "../../test-support/project.ts";
import { cellsOf } from "./cells.ts";

/** Gives the results that the call names, and those that stand. At a second stop it blocks and halts at once. */
const obedient = (events: string[]) =>
  hook(
    `on: ${JSON.stringify(events)}, run(event) {
      const name = event.hook_event_name;
      const orders = (readFileSync(process.env.HOME + "/orders", "utf8") + " " + (event.tool_input?.command ?? "")).split(/[^\\w.]+/);
      let verbs = orders.filter((order) => order.startsWith(name + ".")).map((order) => order.split(".")[1]);
      if (event.stop_hook_active) verbs = ["block", "halt"];
      if (name === "PermissionRequest" && !verbs.includes("deny") && !verbs.includes("halt")) verbs.push("preapprove");
      const make = { addContext, ask, block, deny, halt, preapprove, warn };
      return verbs.map((verb) => {
        appendFileSync(process.env.HOME + "/given", name + "." + verb + "\\n");
        if (verb === "rewrite") return rewrite({ command: "touch rewritten-at-" + name });
        return verb === "preapprove" ? preapprove() : make[verb](verb + " from " + name);
      });
    }`,
    'import { appendFileSync, readFileSync } from "node:fs";',
  );

/** The text of the result that the hook gives for a cell. */
export const said = (cell: string) => cell.split(".").toReversed().join(" from ");

/** A project with one hook, which can give each of these cells that the client has. */
export async function obedientProject(client: string, wanted: string[], files: Record<string, string> = {}) {
  const own = (cells: string[]) => cells.filter((cell) => cellsOf(getClient(client)).includes(cell));
  const events = [...new Set(own(wanted).map((cell) => cell.split(".")[0]!))];
  const config = { ".claude/kit.json": { version: 1, clients: [client], hooks: [] } };
  const notes = { "../home/given": "", "../home/orders": "" };
  const project = await Project.withHooks({ obedient: obedient(events) }, { ...config, ...notes, ...files });
  const given = () => project.read("../home/given").split("\n");
  return {
    project,
    given,
    /** For the events whose hooks the client does not wait for. */
    gave: (cell: string) => vi.waitFor(() => expect(given()).toContain(cell), 30_000),
    /** Replaces the orders that stand. */
    order: (...cells: string[]) => project.write({ "../home/orders": own(cells).join(" ") }),
    notGiven: () => own(wanted).filter((cell) => !given().includes(cell)),
  };
}
