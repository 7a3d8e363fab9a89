/** What {@link deny}, {@link ask}, {@link block} and {@link halt} return. */
export interface Objection<V extends "deny" | "ask" | "block" | "halt"> {
  readonly verb: V;
  readonly reason: string;
}

/** What {@link addContext} and {@link warn} return. */
export interface Remark<V extends "addContext" | "warn"> {
  readonly verb: V;
  readonly text: string;
}

/** What {@link preapprove} returns. */
export interface Approval {
  readonly verb: "preapprove";
}

/** What {@link rewrite} returns. */
export interface Rewrite<Fields> {
  readonly verb: "rewrite";
  readonly fields: Fields;
}

/** One thing that a hook says. `Input` is the tool input that it may rewrite. */
export type Result<Input = Record<string, unknown>> =
  | Objection<"deny">
  | Objection<"ask">
  | Objection<"block">
  | Objection<"halt">
  | Remark<"addContext">
  | Remark<"warn">
  | Approval
  | Rewrite<Partial<Input>>;

/** Stops a call. The model reads the reason, so say what to do instead. */
export function deny(reason: string): Objection<"deny"> {
  return { verb: "deny", reason };
}

/** Has the user confirm a call. Where nobody can be asked, the call is denied. */
export function ask(reason: string): Objection<"ask"> {
  return { verb: "ask", reason };
}

/** Skips the user's permission prompt. This is a grant: for "no objection", return nothing. */
export function preapprove(): Approval {
  return { verb: "preapprove" };
}

/** Changes some fields of a tool's input; `undefined` removes one. The other hooks then judge the new input. */
export function rewrite<const Fields extends object>(changedFields: Fields): Rewrite<Fields> {
  return { verb: "rewrite", fields: changedFields };
}

/** Drops a prompt, keeps the agent working at Stop, or objects to a tool's result. */
export function block(reason: string): Objection<"block"> {
  return { verb: "block", reason };
}

/** Tells the model something. */
export function addContext(text: string): Remark<"addContext"> {
  return { verb: "addContext", text };
}

/** Tells the user something. The model does not see it. */
export function warn(text: string): Remark<"warn"> {
  return { verb: "warn", text };
}

/** Ends the agent's turn. Before a tool call it also denies the call. */
export function halt(reason: string): Objection<"halt"> {
  return { verb: "halt", reason };
}
