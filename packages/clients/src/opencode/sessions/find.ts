import { existsSync } from "node:fs";
import { isWithin, recordsOf, textOf } from "@kit/shared";
import type { SessionFiles, SessionFilter } from "../../common/sessions/contract.ts";
import { ignoreMissing } from "../../common/sessions/errors.ts";
import { sessionOf } from "./address.ts";
import { forgetExport, linesOf } from "./export.ts";
import { keptListing } from "./listings.ts";
import { askOpenCode } from "./program.ts";

const WHOLE_ID = /^ses_[\dA-Za-z]{26}$/;
/** Without a count it lists the latest hundred. */
const LIST = ["session", "list", "--format=json", "--max-count=1000000"];

export function listSessions(filter: SessionFilter): Promise<SessionFiles[]> {
  return keptListing(JSON.stringify(filter), () => listAnew(filter));
}

async function listAnew({ projects, id }: SessionFilter): Promise<SessionFiles[]> {
  forgetExport();
  if (WHOLE_ID.test(id)) {
    const [first] = (await linesOf(id).catch(ignoreMissing)) ?? [];
    return first ? [sessionOf(first.openCodeSession)] : [];
  }
  const found = new Map<unknown, SessionFiles>();
  for (const folder of await foldersToAskIn(projects))
    for (const row of recordsOf(await askOpenCode(LIST, folder))) found.set(row.id, sessionOf(row));
  return [...found.values()];
}

/**
 * OpenCode lists the sessions of one repository at a time, and marks any that it is started in as its own. So it is
 * asked only in those that it knows. `undefined` stands for the sessions that began outside any repository.
 */
async function foldersToAskIn(wanted: string[] | undefined): Promise<(string | undefined)[]> {
  const repositories = recordsOf(await askOpenCode(["debug", "scrap"]))
    .filter(({ id }) => id !== "global")
    .map(({ worktree, sandboxes }) => [worktree, sandboxes].flat().flatMap((folder) => textOf(folder) ?? []));
  const holdsWanted = (checkout: string): boolean => wanted?.some((folder) => isWithin(folder, checkout)) ?? false;
  const isWanted = (checkout: string): boolean => wanted?.some((folder) => isWithin(checkout, folder)) ?? true;
  const folders = repositories
    .filter((checkouts) => checkouts.some((checkout) => holdsWanted(checkout) || isWanted(checkout)))
    .flatMap((checkouts) => checkouts.find((checkout) => existsSync(checkout)) ?? []);
  return repositories.flat().some(holdsWanted) ? folders : [...folders, undefined];
}
