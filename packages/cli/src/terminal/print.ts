import { printable, writeAll } from "@kit/shared";
import picocolors from "picocolors";

type Colors = ReturnType<typeof picocolors.createColors>;

function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors(Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb");
}

export const color: Colors = colorsFor(process.stdout);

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
  process.stderr.write(`${colorsFor(process.stderr).red("kit:")} ${printable(message)}\n`);
}
