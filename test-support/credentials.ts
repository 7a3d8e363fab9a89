import { createHash } from "node:crypto";

const ALPHANUMERIC = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Characters that look random and are the same in each run. Keys are put together from them, so that no scanner finds one here. */
export function noise(length: number, alphabet: string = ALPHANUMERIC): string {
  const bytes = createHash("shake256", { outputLength: length }).update("kit").digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
}

/** It has the shape of a GitHub token. */
export const madeUpToken = (): string => `ghp_${noise(36)}`;
