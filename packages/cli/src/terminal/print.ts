import { stripVTControlCharacters } from "node:util";
import { printable, writeAll } from "@kit/shared";
import picocolors from "picocolors";

const wantsColor = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const color: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  Boolean(wantsColor(process.stdout)),
);

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

let jsonDescriptor: number | undefined;

/** For a process whose parent has moved the real stdout to another descriptor. */
export function printJsonTo(descriptor: number): void {
  jsonDescriptor = descriptor;
}

export function printJson(value: unknown): void {
  const text = JSON.stringify(value, undefined, 2);
  if (jsonDescriptor === undefined) print(text);
  else writeAll(jsonDescriptor, `${text}\n`);
}

export function printError(message: string): void {
  const { red } = picocolors.createColors(Boolean(wantsColor(process.stderr)));
  process.stderr.write(`${red("kit:")} ${printable(message)}\n`);
}

export function stripColorIfUnwanted(text: string): string {
  return color.isColorSupported ? text : stripVTControlCharacters(text);
}
