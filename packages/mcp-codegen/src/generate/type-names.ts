/** Hands out the names of one file's types, each once. */
export class TypeNames {
  readonly #taken = new Set<string>();
  readonly #attempts = new Map<string, number>();

  /** Takes `wanted` with each of the suffixes, numbering it if need be, and returns the stem that was free. */
  claim(wanted: string, suffixes: readonly string[] = [""]): string {
    for (let attempt = this.#attempts.get(wanted) ?? 1; ; attempt++) {
      const stem = attempt === 1 ? wanted : `${wanted}${attempt}`;
      if (suffixes.some((suffix) => this.#taken.has(stem + suffix))) continue;
      for (const suffix of suffixes) this.#taken.add(stem + suffix);
      this.#attempts.set(wanted, attempt + 1);
      return stem;
    }
  }
}
