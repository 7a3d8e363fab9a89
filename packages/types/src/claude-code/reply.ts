import type { Only } from "../only.ts";
import type { BaseHookOutput } from "./base.ts";

/** A reply of the common fields and `Fields`. */
export type Reply<Fields = unknown> = Only<BaseHookOutput & Fields>;

/** The part of a reply that belongs to one event. */
export type Specific<Event extends string, Fields> = {
  /** Its `hookEventName` must name the event being answered, or the whole reply is thrown away. */
  hookSpecificOutput?: Only<{ hookEventName: Event } & Fields>;
};

/** For events that a hook can object to. */
export type Blockable = {
  /** Objects to the event. Leave it out to let things proceed. */
  decision?: "block";
  /** Why the hook objects. */
  reason?: string;
};

/** For events at which a hook can tell the model something. */
export type Context = {
  /** Text for the model. Past 10,000 characters it is saved to a file, and the model gets the path and a preview. */
  additionalContext?: string;
};
