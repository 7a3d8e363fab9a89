import { isAbsolute, relative, resolve, sep } from "node:path";
import { inRealFolder, realPath } from "@kit/effects/checkout";
import { KitError } from "@kit/shared";
import { readTurns, toCheckpoint, type Turn, turnNamed } from "../record/turns.ts";
import type { Held } from "../store/lock.ts";
import { isFolder, type Name, nameOf, readable } from "../store/names.ts";
import type { UndoOptions, UndoPlan } from "../types.ts";
import { type Steps, stepsFor } from "./steps.ts";

/** Said where there is no checkpoint, whether or not the hook is installed. */
export const HOW_TO_KEEP =
  'The next turn that changes a file is kept, as long as kit show lists "checkpoints". If not: kit install checkpoints';

export interface Plan extends Steps {
  turn: Turn;
  resumes: boolean;
  headMoved: boolean;
  passedOver: string[];
}

export function makePlan(held: Held, options: UndoOptions): Plan {
  const { checkpoint, paths = [], force = false } = options;
  const turns = readTurns(held);
  const isChosen = chooser(held.root, options);
  const undosOf = ({ id }: Turn): Turn[] => turns.filter(({ calls }) => calls[0].undoes === id);
  const isCutShort = (turn: Turn): boolean =>
    turn.calls[0].undoes !== undefined && turn.calls[0].unfinished === true && undosOf(turn).length === 0;
  const passedOver: string[] = [];

  const finish = (turn: Turn): Plan => {
    const toDo = turn.changes.map(({ name, time, before, after }) => ({ name, time, before: after, after: before }));
    return { ...stepsFor(held, toDo, isChosen, force), turn, resumes: true, headMoved: false, passedOver };
  };
  const reverse = (turn: Turn): Plan => {
    if (!toCheckpoint(held, turn).kept)
      throw new KitError(
        "usage",
        `No content was kept for ${turn.id}. To keep it from now on: kit install checkpoints`,
      );
    const changes = turn.changes.filter(({ undone }) => checkpoint !== undefined || !undone);
    const steps = stepsFor(held, changes, isChosen, force);
    return { ...steps, turn, resumes: false, headMoved: hasHeadMoved(held, turn, steps), passedOver };
  };

  if (checkpoint !== undefined) {
    const turn = turnNamed(turns, checkpoint);
    if (!turn.changes.some(({ name }) => isChosen(name)))
      throw new KitError("usage", `${turn.id} did not change ${paths.join(" or ")}. See: kit checkpoints ${turn.id}`);
    const cutShort = undosOf(turn).find(isCutShort);
    return cutShort ? finish(cutShort) : reverse(turn);
  }
  for (const turn of turns) {
    const files = turn.changes.filter(
      ({ name, git, undone }) => !isFolder(name) && isChosen(name) && git !== "clean" && !undone,
    );
    if (files.length === 0) continue;
    if (isCutShort(turn)) return finish(turn);
    if (turn.calls[0].undoes !== undefined) continue;
    if (files.every(({ doubt }) => doubt === "unfinished")) {
      passedOver.push(turn.id);
      continue;
    }
    const plan = reverse(turn);
    if (undosOf(turn).length === 0 || plan.steps.length > 0 || plan.left.some(({ forcible }) => forcible)) return plan;
  }
  const what = paths.length > 0 ? `a change to ${paths.join(" or ")}` : "a change";
  const advice = passedOver[0]
    ? `A call in ${passedOver[0]} was never seen to end. If those changes are its own: kit undo ${passedOver[0]} --force`
    : turns.length > 0
      ? "To list the checkpoints: kit checkpoints"
      : HOW_TO_KEEP;
  throw new KitError("usage", `No turn in ${held.root} has ${what} to take back. ${advice}`);
}

/** In the checkout's own repository, or in a nested one whose files would change. */
function hasHeadMoved({ state }: Held, { calls }: Turn, { steps }: Steps): boolean {
  const then = calls.find(({ changes }) => changes.length > 0)?.heads ?? {};
  return Object.entries(state.repositories).some(
    ([folder, { head }]) =>
      head !== undefined &&
      head !== then[folder] &&
      (folder === "" || steps.some(({ name }) => name.startsWith(folder))),
  );
}

export function describePlan(held: Held, { turn, steps, left, ...rest }: Plan): UndoPlan {
  return {
    checkpoint: toCheckpoint(held, turn),
    ...rest,
    steps: steps
      .map(({ name, wanted }) => ({
        name: readable(name),
        action: wanted ? ("restore" as const) : ("remove" as const),
      }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    left: left.map((one) => ({ ...one, name: readable(one.name) })),
  };
}

function chooser(root: string, { dir, paths = [] }: UndoOptions): (name: Name) => boolean {
  const prefixes = paths.map((path) => {
    const given = resolve(dir, path);
    const inside = realPath(given) === root ? "" : relative(root, inRealFolder(given));
    if (inside.split(sep)[0] === ".." || isAbsolute(inside))
      throw new KitError("usage", `${path} is outside ${root}, where there is no undo.`);
    return inside && `${nameOf(inside.replaceAll(sep, "/"))}/`;
  });
  return (name) => paths.length === 0 || prefixes.some((prefix) => `${name}/`.startsWith(prefix));
}
