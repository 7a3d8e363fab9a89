/** A failure in kit's own words. Any other error's message may echo a secret, and is never shown. */
export class ServerFailure extends Error {
  override readonly name = "ServerFailure";
  /** The MCP error's code or the HTTP status, if the server gave one. */
  readonly code: number | undefined;

  constructor(message: string, code?: number) {
    super(message);
    this.code = code;
  }
}

/** What a transport tells the code that waits for it. */
export interface Observer {
  fail(this: void, failure: ServerFailure): void;
  /** Called with the size of each piece of an answer. */
  count(this: void, bytes: number): void;
}
