import { interleavedMedians, peakMemory, timeCall, type Call } from "./measure.ts";

export interface Row extends Call {
  /** The most that the row may take, as multiples of the first row; `megabytes` is absolute. */
  limits?: { time?: number; memory?: number; megabytes?: number };
}

const ROUNDS = { warmUp: 3, memory: 3 };

/** Measures the rows against the first, prints a table, and returns the limits that were missed. */
export async function compare(rows: Row[], runs: number, rounds = ROUNDS): Promise<string[]> {
  await interleavedMedians(rows, rounds.warmUp, timeCall);
  const time = await interleavedMedians(rows, runs, timeCall);
  const memory = rounds.memory > 0 ? await interleavedMedians(rows, rounds.memory, peakMemory) : [];

  const misses: string[] = [];
  const lines = rows.map(({ name, limits }, index) => {
    const cells = (kind: "time" | "memory", values: number[]) => {
      if (values.length === 0) return [];
      const ratio = values[index]! / values[0]!;
      const limit = limits?.[kind];
      if (limit !== undefined && ratio > limit) misses.push(`${name}: ${kind} ${ratio.toFixed(3)}×, limit ${limit}×`);
      return [values[index]!.toFixed(1), `${ratio.toFixed(2)}×`, limit === undefined ? "" : `${limit.toFixed(2)}×`];
    };
    if (memory[index]! >= (limits?.megabytes ?? Infinity)) {
      misses.push(`${name}: ${memory[index]!.toFixed(0)} MB, limit ${limits?.megabytes} MB`);
    }
    return [name, ...cells("time", time), ...cells("memory", memory)];
  });
  printTable([["", "ms", "ratio", "limit", "peak MB", "ratio", "limit"], ...lines]);
  return misses;
}

export function printTable(lines: string[][]): void {
  const nameWidth = Math.max(...lines.map(([name = ""]) => name.length));
  for (const [name = "", ...cells] of lines) {
    console.log(`  ${name.padEnd(nameWidth)}${cells.map((cell) => cell.padStart(9)).join("")}`.trimEnd());
  }
}
