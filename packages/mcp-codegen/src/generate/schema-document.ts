import { unescape } from "node:querystring";
import { isRecord } from "@kit/shared";
import { LIMITS, PastLimit } from "./limits.ts";

export type Schema = Record<string, unknown>;

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** By code unit, which unlike a locale is the same on every machine. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Sorted, because some servers list an object's keys in another order on each run. */
export function entriesOf(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value).toSorted(([a], [b]) => compareText(a, b)) : [];
}

/** A tool's schema, known to be within the limits of depth and size. */
export class SchemaDocument {
  readonly root: unknown;
  readonly #identified = new Map<string, Schema>();
  #size = 0;

  constructor(root: unknown) {
    this.root = root;
    this.#scan(root, 1);
  }

  /** What a `$ref` points to, if that is in this document. Nothing is ever fetched. */
  resolve(ref: string): unknown {
    const hash = ref.includes("#") ? ref.indexOf("#") : ref.length;
    const [id, fragment] = [ref.slice(0, hash), ref.slice(hash + 1)];
    let target = id === "" ? this.root : this.#identified.get(id);
    if (target === undefined || fragment === "") return target;
    if (!fragment.startsWith("/")) return this.#identified.get(`#${fragment}`);

    // Unlike decodeURIComponent, this leaves a stray % alone.
    const pointer = unescape(fragment);
    for (const step of pointer.split("/").slice(1)) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      if (typeof target !== "object" || target === null || !Object.hasOwn(target, key)) return undefined;
      target = (target as Schema)[key];
    }
    return target;
  }

  #scan(value: unknown, depth: number): void {
    if (++this.#size > LIMITS.size) throw new PastLimit(`holds more than ${LIMITS.size} values`);
    if (typeof value !== "object" || value === null) return;
    if (depth > LIMITS.depth) throw new PastLimit(`is nested more than ${LIMITS.depth} levels deep`);
    if (isRecord(value)) {
      if (typeof value.$id === "string") this.#identified.set(value.$id.replace(/#$/, ""), value);
      if (typeof value.$anchor === "string") this.#identified.set(`#${value.$anchor}`, value);
    }
    for (const child of Object.values(value)) this.#scan(child, depth + 1);
  }
}
