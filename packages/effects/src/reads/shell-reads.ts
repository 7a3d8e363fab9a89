import type { Content, FileRead, ReadFate } from "../file-read.ts";
import { resolvePath } from "../resolve-path.ts";
import { channelOf } from "../shell/analysis.ts";
import { isStdin } from "../shell/redirects.ts";
import type { Channel, ShellCommand, ShellWord } from "../shell/types.ts";
import { listedPlacesOf, placesOf } from "../writes/places.ts";
import { contentsAt, cwdsOf } from "./contents.ts";
import { type Made, madeBy, originalsAt } from "./copies.ts";
import type { Copy, Intake } from "./intake.ts";
import { afterDropping, placesFromLs } from "./name-lists.ts";
import { intakesOf } from "./programs.ts";
import { ownVariables, Variables } from "./variables.ts";

type Cwds = ShellCommand["possibleCwds"];

/** Past this many copies, or files in one pipe, the fate of more is unknown. */
const MAX_FOLLOWED = 1024;

/** What the commands of one shell line read. Content is followed from each command to those that it feeds. */
export function shellReads(commands: readonly ShellCommand[]): FileRead[] {
  const flow = new Flow();
  for (const command of commands) flow.follow(command);
  return flow.result();
}

class Flow {
  readonly #reads = new Map<string, FileRead>();
  /** What has been read, and by which command, but has met no fate yet. */
  readonly #pending = new Map<Content, ShellCommand>();
  readonly #carried = new Map<Channel, Set<Content>>();
  readonly #ignored: string[] = [];
  readonly #made = new Map<string, Made>();
  readonly #variables = new Variables();
  #command!: ShellCommand;

  follow(command: ShellCommand): void {
    this.#command = command;
    const { program = "", channels } = command;
    if (channels.stdout?.file?.text.endsWith(".gitignore") && this.#ignored.length < MAX_FOLLOWED)
      this.#ignored.push(...[...command.args, command.stdin()?.text ?? ""].join("\n").split(/\n|\\n/, MAX_FOLLOWED));
    // A redirect opens its file whether or not the program reads it.
    const input = channels.stdin?.file ? this.#stdin() : undefined;
    if (["read", "mapfile", "readarray"].includes(program))
      return this.#variables.read(command, input ?? this.#stdin());
    // What is read through another descriptor is not followed.
    for (const { operator, descriptor, target } of command.redirects) {
      if (target && operator === "<" && descriptor !== 0) this.#take({ files: [target], goes: "unknown" });
    }
    const shown = this.#variables.shownBy(command);
    if (shown) this.#print(shown);
    for (const intake of shown ? [ownVariables(command)] : intakesOf(command)) this.#take(intake);
  }

  result(): FileRead[] {
    for (const [content, command] of this.#pending) {
      this.#command = command;
      this.#settle([content], "used");
    }
    return [...this.#reads.values()];
  }

  #take(intake: Intake): void {
    const { goes, from, keysOnly } = intake;
    const own = cwdsOf(this.#command);
    const cwds = from ? (from.known ? own?.map((cwd) => resolvePath(cwd, from.text)) : undefined) : own;
    const piped = () => afterDropping(this.#stdin(), intake.drops, this.#command);
    const inputs = [
      ...intake.files.map((word) => [word, isStdin(word) ? piped() : this.#open(word, cwds, intake)] as const),
      ...(intake.texts ?? []).map((word) => [word, this.#within(word, goes === "stdout")] as const),
    ];
    for (const [word, whole] of inputs) {
      const contents = keysOnly ? whole.map((content) => this.#derive(content, { keysOnly })) : whole;
      if (goes === "stdout") this.#print(contents);
      else if (goes === "environment") this.#variables.load(contents);
      else if (typeof goes === "string") this.#settle(contents, goes);
      else this.#copy(contents, goes, own, word.text);
    }
  }

  /** The content of the files that a word names. */
  #open(word: ShellWord, cwds: Cwds, intake: Partial<Intake>): readonly Content[] {
    // A `<(…)`.
    if (word.text === "/dev/fd/63") return this.#within(word, false);
    const { search, folder } = intake;
    const newlyIgnored = [...this.#ignored];
    const how = folder?.skipsIgnored && newlyIgnored.length > 0 ? { folder: { ...folder, newlyIgnored } } : intake;
    return (placesFromLs(word, cwds) ?? listedPlacesOf(word, cwds)).flatMap((place) => {
      const contents = [...contentsAt(place, how), ...originalsAt([...this.#made.values()], place, how)];
      return contents.map((content) => this.#derive(content, search && { search }));
    });
  }

  #derive(content: Content, changes: Partial<Content> | undefined): Content {
    const derived = { ...content, ...changes };
    this.#pending.delete(content);
    this.#pending.set(derived, this.#command);
    return derived;
  }

  /** The content that has become part of a word's text. */
  #within({ parts }: ShellWord, loadedToo: boolean): Content[] {
    return parts.flatMap((part) => {
      const channel = part.from && channelOf.get(part.from);
      const carried = (channel && this.#carried.get(channel)) ?? [];
      return [...carried, ...(part.kind === "unknown" ? this.#variables.in(part, loadedToo) : [])];
    });
  }

  #stdin(): readonly Content[] {
    const { channels, program, redirects } = this.#command;
    const channel = channels.stdin;
    if (!channel || (program === "" && !redirects.some(({ operator }) => operator === "<"))) return [];
    if (channel.heredoc) return this.#within(channel.heredoc, true);
    if (channel.file && !this.#carried.has(channel))
      this.#carried.set(channel, new Set(this.#open(channel.file, channel.cwds, {})));
    return [...(this.#carried.get(channel) ?? [])];
  }

  #print(contents: readonly Content[]): void {
    const channel = this.#command.channels.stdout;
    if (!channel) return this.#settle(contents, "printed");
    if (channel.file) return this.#copy(contents, { target: channel.file, as: "packed" }, channel.cwds, "");
    const carried = this.#carried.get(channel) ?? new Set();
    this.#carried.set(channel, carried);
    for (const content of contents) {
      if (carried.size < MAX_FOLLOWED) carried.add(content);
      else this.#settle([content], "unknown");
    }
  }

  #copy(contents: readonly Content[], copy: Copy, cwds: Cwds, source: string): void {
    const { text } = copy.target;
    if (text === "/dev/null" || contents.length === 0) return;
    if (/^\/dev\/(?:tcp|udp)\//.test(text)) return this.#settle(contents, "sent");
    if (/^\/dev\/(?:std|tty|fd\/)|^\/proc\/self\/fd\//.test(text)) return this.#settle(contents, "printed");
    for (const { path } of placesOf(copy.target, cwds)) {
      this.#settle(contents, "copied", path);
      for (const content of contents) {
        if (this.#made.size >= MAX_FOLLOWED) this.#settle([content], "unknown");
        else for (const made of madeBy(copy, path, source, content)) this.#made.set(this.#keyOf(made, content), made);
      }
    }
  }

  /** Equal for equal entries. One that holds a function cannot be compared, so it equals no other. */
  #keyOf(entry: object, { folder }: Content): string {
    return folder?.picks ? String(this.#reads.size + this.#made.size) : JSON.stringify(entry);
  }

  #settle(contents: readonly Content[], fate: ReadFate, to?: string): void {
    for (const content of contents) {
      this.#pending.delete(content);
      const read = { ...content, fate, ...(to && { to }) };
      const key = this.#keyOf(read, content);
      if (!this.#reads.has(key)) this.#reads.set(key, { ...read, command: this.#command });
    }
  }
}
