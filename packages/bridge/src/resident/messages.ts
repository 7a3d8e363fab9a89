import type { RequestHead } from "../link/protocol.ts";

/** From the server to its worker. */
export interface WorkerRequest {
  id: number;
  head: RequestHead;
  payload: string;
  /** After this time the entry has been told to run the hooks itself, so the worker must not. */
  startBy: number;
}

/** From the worker. Any message shows that it is not stuck. */
export type Report =
  | { type: "alive" }
  /** `seconds` is the longest timeout of the hooks that will run, and so how long the worker may stay silent. */
  | { type: "started"; id: number; seconds: number }
  | { type: "replied"; id: number; reply: string }
  /** Its code is out of date, so the request is for a new worker. */
  | { type: "stale"; id: number }
  /** A hook timed out or is leaking memory, so a new worker should take over. */
  | { type: "unhealthy" };
