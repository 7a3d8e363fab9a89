import { isRecord, KitError, parseJson } from "@kit/shared";
import { type Node, parseTree, visit } from "jsonc-parser";
import { readExact } from "./change.ts";
import { type JsonOptions, withoutComments } from "./comments.ts";
import type { Settings } from "./contract.ts";
import { jsonText } from "./json-text.ts";

const MAX_DEPTH = 200;

export type JsonPath = readonly (string | number)[];

/** A JSON file that is edited in place: all bytes outside an edit stay, and new text follows the file's own style. */
export class JsonDocument {
  readonly path: string;
  /** The file as it was read, or `undefined` if there was none. */
  readonly original: string | undefined;
  #bom: string;
  readonly #eol: string;
  readonly #indent: string;
  readonly #allowsComments: boolean;
  #text: string;
  #parsed?: { text: string; root: Node | undefined };

  /** Throws if the file is not JSON. A blank one counts as an empty object. */
  constructor(path: string, { allowsComments }: JsonOptions = {}) {
    this.#allowsComments = allowsComments ?? false;
    this.path = path;
    this.original = readExact(path);
    this.#bom = this.original?.startsWith("\uFEFF") ? "\uFEFF" : "";
    const text = this.original?.slice(this.#bom.length) ?? "";
    this.#text = text.trim() ? text : "{}\n";
    this.#eol = text.includes("\r\n") ? "\r\n" : "\n";
    this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    parseJson(this.#json(), path);
  }

  get text(): string {
    return this.#bom + this.#text;
  }

  get value(): unknown {
    return JSON.parse(this.#json());
  }

  /** Replaces the value at `path`, or adds it at the end of its parent, which is made if need be. */
  set(path: JsonPath, value: unknown): void {
    const node = this.#find(path);
    if (node) return this.#splice(node.offset, end(node), this.#render(value, this.#marginAt(node.offset)));

    const key = path.at(-1) ?? "";
    const parent = this.#find(path.slice(0, -1));
    if (!parent) return this.set(path.slice(0, -1), typeof key === "number" ? [value] : { [key]: value });

    const outer = this.#marginAt(parent.offset);
    const last = parent.children?.at(-1);
    const margin =
      last && this.#text.lastIndexOf("\n", last.offset) > parent.offset
        ? this.#marginAt(last.offset)
        : outer + this.#indent;
    const label = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
    const line = this.#eol + margin + label + this.#render(value, margin);
    if (last) this.#splice(end(last), end(last), `,${line}`);
    else {
      const comments = this.#text.slice(parent.offset + 1, end(parent) - 1).trimEnd();
      this.#splice(parent.offset + 1, end(parent) - 1, comments + line + this.#eol + outer);
    }
  }

  /** The exact reverse of adding with {@link set}. */
  remove(path: JsonPath): void {
    const value = this.#find(path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    if (!node?.parent?.children) return;
    const index = node.parent.children.indexOf(node);
    const [before, after] = [node.parent.children[index - 1], node.parent.children[index + 1]];
    const [inside, closing] = [node.parent.offset + 1, end(node.parent) - 1];
    const [start, stop] = before ? [end(before), end(node)] : after ? [node.offset, after.offset] : [inside, closing];
    // Comments around it stay, with the line ends that close them.
    const comma = before || after ? this.#json().indexOf(",", before ? start : end(node)) : -1;
    const text = comma < 0 ? this.#text : `${this.#text.slice(0, comma)} ${this.#text.slice(comma + 1)}`;
    const [lead, trail] = [text.slice(start, node.offset), text.slice(end(node), stop)];
    const rest = (!before && !after ? lead.trimEnd() : lead) + trail;
    this.#splice(start, stop, rest.trim() ? rest : "");
  }

  /** Whether `path` holds an object or a list with nothing in it. */
  isEmptyAt(path: JsonPath): boolean {
    return this.#find(path)?.children?.length === 0;
  }

  /** Takes the text at `path` from another document, as it is spelled there. */
  copyFrom(other: JsonDocument, path: JsonPath): void {
    const [from, to] = [other.#find(path), this.#find(path)];
    if (from && to) this.#splice(to.offset, end(to), other.#text.slice(from.offset, end(from)));
  }

  dropBom(): void {
    this.#bom = "";
  }

  /** Writes a whole new value in the file's style. */
  replace(value: unknown): void {
    this.#text = jsonText(value, this.#indent).replaceAll("\n", this.#eol);
  }

  #json(): string {
    return this.#allowsComments ? withoutComments(this.#text) : this.#text;
  }

  #find(path: JsonPath): Node | undefined {
    // Of two equal keys, JSON readers take the last.
    return path.reduce<Node | undefined>(
      (node, key) =>
        typeof key === "number"
          ? node?.children?.[key]
          : node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1],
      this.#root(),
    );
  }

  #root(): Node | undefined {
    if (!this.#parsed) refuseDeep(this.#text, this.path);
    if (this.#parsed?.text !== this.#text) this.#parsed = { text: this.#text, root: parseTree(this.#text) };
    return this.#parsed.root;
  }

  #marginAt(offset: number): string {
    return /^[ \t]*/.exec(this.#text.slice(this.#text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
  }

  #render(value: unknown, margin: string): string {
    return JSON.stringify(value, undefined, this.#indent).replaceAll("\n", this.#eol + margin);
  }

  #splice(start: number, stop: number, text: string): void {
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(stop);
  }
}

/** The parser recurses, so a very deep file would overflow the stack. */
function refuseDeep(text: string, path: string): void {
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_DEPTH)
      throw new KitError("settings", `${path} nests more than ${MAX_DEPTH} levels deep. Flatten it.`, { file: path });
  };
  const leave = (): number => depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

function end(node: Node): number {
  return node.offset + node.length;
}

/** Throws unless the file holds a JSON object. One that is blank or missing counts as an empty object. */
export function readJsonObject(path: string, options?: Pick<Settings, "read"> & JsonOptions): Record<string, unknown> {
  if (options?.read) return options.read(path);
  const { value } = new JsonDocument(path, options);
  if (isRecord(value)) return value;
  throw new KitError("settings", `${path} must hold a JSON object. Correct it, or delete it.`, { file: path });
}
