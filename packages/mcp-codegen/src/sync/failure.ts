/** A failure in kit's own words. Any other error's message may echo a secret, and is never shown. */
export class ServerFailure extends Error {
  override readonly name = "ServerFailure";
}
