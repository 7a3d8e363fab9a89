import { isRecord, KitError, refuseUnknownKeys } from "@kit/shared";
import { type Accepts, type OptionReader, readAccepted } from "../engine/accepts.ts";

/** Makes a reader. Without a default, an option that is not set is `undefined`. */
interface ReaderOf<Value> {
  (): OptionReader<Value | undefined>;
  (byDefault: Value): OptionReader<Value>;
}

function readerOf<Value>(wanted: string, fits: (given: unknown) => boolean): ReaderOf<Value> {
  return (byDefault?: Value) => (given: unknown) => {
    // The value is not quoted, since an option may be a secret.
    if (given !== undefined && !fits(given)) throw new KitError("config", `it must be ${wanted}.`);
    return (given ?? byDefault) as Value;
  };
}

const isText = (given: unknown): boolean => typeof given === "string" && given !== "";

/**
 * Readers for a hook's `accepts`.
 *
 * @example
 * accepts: { branches: option.strings(["main"]), limit: option.number() }
 */
export const option: {
  string: ReaderOf<string>;
  strings: ReaderOf<readonly string[]>;
  /** A number that is not negative. */
  number: ReaderOf<number>;
  boolean: ReaderOf<boolean>;
  /** Has an option refused in the project's `kit.json`, which is committed, and so in a plugin. */
  secret<Value>(read: OptionReader<Value>): OptionReader<Value>;
  /** An object with these keys and no other. */
  object<Value>(accepts: Accepts<Value>): OptionReader<Value>;
} = {
  string: readerOf("a string that is not empty", isText),
  strings: readerOf('a list of strings, such as ["a", "b"]', (given) => Array.isArray(given) && given.every(isText)),
  number: readerOf("a number from 0 up, without quotes", (given) => typeof given === "number" && given >= 0),
  boolean: readerOf("true or false, without quotes", (given) => typeof given === "boolean"),
  secret: (read) => Object.assign((given: unknown) => read(given), { isSecret: true as const }),
  object:
    <Value>(accepts: Accepts<Value>) =>
    (given = {}) => {
      if (!isRecord(given)) throw new KitError("config", "it must be an object.");
      refuseUnknownKeys(given, Object.keys(accepts));
      return readAccepted(accepts, given) as Value;
    },
};
