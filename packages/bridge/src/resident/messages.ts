/** How often a worker shows the server, and the server a launcher, that it is still at work. */
export const HEARTBEAT_MS = 1000;

/** Who sends an event. */
export interface Caller {
  client: string;
  /** Whose hooks answer. Default: the project's. */
  scope?: "user";
  /** The client's process. */
  clientPid: number;
  projectDir: string;
  /** The folder in which the client started the entry. */
  cwd: string;
  /** What a hook started by the client would have had. */
  env: Record<string, string | undefined>;
}

export interface WholeEvent {
  caller: Caller;
  /** The event that the entry was registered for. */
  name: string;
  payload: string;
  /** Why the hooks gave no verdict in another worker. They are not run again, and the reply is that of a failure. */
  failure?: string;
}

/** Where a launcher waits with an event. A worker that is sent there answers the launcher itself. */
export interface CallAddress {
  folder: string;
  pid: number;
}

/** With no field, the event was declined. */
export interface Outcome {
  /** The text for the client. Empty is no opinion, or that the launcher has been answered. */
  reply?: string;
  /** The hooks were started and gave no verdict. */
  failure?: string;
  /** The worker's code is out of date, so the event is for a new one. */
  isStale?: true;
}

/** From the server to its worker. */
export interface WorkerRequest {
  id: number;
  event: WholeEvent | CallAddress;
  /** After this time the entry has been told to run the hooks itself, so the worker must not. */
  startBy: number;
}

/** From the worker. Any message shows that it is not stuck. */
export type Report =
  | { type: "alive" }
  /** `seconds` is the longest timeout of the hooks that will run, and so how long the worker may stay silent. */
  | { type: "started"; id: number; seconds: number }
  | ({ type: "ended"; id: number } & Outcome)
  /** A hook timed out or is leaking memory, so a new worker should take over. */
  | { type: "unhealthy" };
