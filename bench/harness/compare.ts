import { interleavedMedians, peakMemory, timeCall, type Call } from "./measure.ts";

export interface Row extends Call {
  /** The most that the row may take, as multiples of the first row. */
  limits?: { time?: number; memory?: number };
}

const WARM_UP_ROUNDS = 3;
const MEMORY_ROUNDS = 3;

/** Measures the rows against the first, prints a table, and returns the limits that were missed. */
export async function compare(rows: Row[], runs: number): Promise<string[]> {
  await interleavedMedians(rows, WARM_UP_ROUNDS, timeCall);
  const time = await interleavedMedians(rows, runs, timeCall);
  const memory = await interleavedMedians(rows, MEMORY_ROUNDS, peakMemory);

  const misses: string[] = [];
  const lines = rows.map(({ name, limits }, index) => {
    const cells = (kind: "time" | "memory", values: number[]) => {
      const ratio = values[index]! / values[0]!;
      const limit = limits?.[kind];
      if (limit !== undefined && ratio > limit) misses.push(`${name}: ${kind} ${ratio.toFixed(3)}×, limit ${limit}×`);
      return [values[index]!.toFixed(1), `${ratio.toFixed(2)}×`, limit === undefined ? "" : `${limit.toFixed(2)}×`];
    };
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
