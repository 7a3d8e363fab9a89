// The rules that keep a guard safe hold on every client, so no file in this folder names one.
import { type Client, CLIENTS, eventSpec, getClient } from "@kit/clients";
import { type Rig, RIGS, type RunOptions, type Step } from "@kit/clients/rig";
import { getSettings, isKitCommand } from "@kit/clients/settings";
import type { Scope } from "@kit/types/config";
import { describe, expect, test } from "vitest";
import { lacksClient, Project, tool } from "../../test-support/project.ts";

const shimDriver = `${import.meta.dirname}/../../test-support/fixtures/shim-driver.mjs`;

/** The client under test. */
export interface Subject {
  client: Client;
  rig: Rig;
  /** The decision that holds a call: a question where the client can ask one, and otherwise a denial. */
  held: "ask" | "deny";
  /** A project that is set up for one client alone, with hooks from these sources, by name, and these templates. */
  setUp: (hooks: Record<string, string>, ...templates: string[]) => Promise<ClientProject>;
}

/** Declares the same tests for each client in kit's list. */
export function forEachClient(declare: (subject: Subject) => void) {
  describe.for(CLIENTS)("on $label", (client) => {
    const rig = RIGS.get(client.name);
    if (rig) return declare(subjectOf(client, rig, client));
    // oxlint-disable-next-line vitest/expect-expect -- It only puts the skip, and its reason, in the report.
    test("the rules hold", ({ skip }) => skip("It has no rig, so nothing here is proved on it."));
  });
}

/** The same, for tests that run the client itself. One that also runs another's entries is tested with those too. */
export function forEachRealClient(declare: (subject: Subject) => void) {
  forEachClient(({ client, rig }) => {
    const owners = [client, ...(client.runsEntriesOf ? [getClient(client.runsEntriesOf)] : [])];
    describe.skipIf(lacksClient(rig.program)).each(owners)("in a project set up for $label", (owner) => {
      declare(subjectOf(client, rig, owner));
    });
  });
}

function subjectOf(client: Client, rig: Rig, owner: Client): Subject {
  // A sample event has no terminal, which a client whose ask is translated needs for a question.
  const held = eventSpec(client, "PreToolUse").asks && !client.translations.PreToolUse?.ask ? "ask" : "deny";
  return {
    client,
    rig,
    held,
    setUp: (hooks, ...templates) => new ClientProject(client, rig).setUp(owner, hooks, templates),
  };
}

export const has = (text: string) => expect.stringContaining(text);

/** The fields of an event about a shell command. */
export const shell = (command: string) => ({ tool_name: "Bash", tool_input: { command } });

/** The fields of an event about the client's own way of writing a file. */
export function writing(rig: Rig, path: string) {
  const { tool: tool_name, input: tool_input } = rig.writeCall(path, "text\n");
  return { tool_name, tool_input };
}

/** What a reply decides, and all its texts, wherever a client wants them. Throws unless it is one JSON value or nothing. */
export function readReply(reply: string) {
  const decisions = new Set<string>();
  const texts = new Set<string>();
  JSON.parse(reply || "{}", (key, value: unknown) => {
    if (typeof value === "string") (/decision$|^behavior$/i.test(key) ? decisions : texts).add(value);
    return value;
  });
  return { decision: [...decisions].join() || undefined, text: [...texts].join("\n") };
}

class ClientProject extends Project {
  readonly #client: Client;
  readonly #rig: Rig;

  constructor(client: Client, rig: Rig) {
    super({ "sub/kept.txt": "" });
    this.#client = client;
    this.#rig = rig;
  }

  async setUp(owner: Client, hooks: Record<string, string>, templates: string[]) {
    const files = Object.entries(hooks).map(([name, source]) => [`.claude/hooks/${name}.ts`, source] as const);
    this.write({
      ...Object.fromEntries(files),
      ".claude/kit.json": { version: 1, clients: [owner.name], hooks: [] },
    });
    await this.kitOk("install", ...files.map(([path]) => path), ...templates);
    return this;
  }

  /** Installs one more hook, for the user or for this checkout alone. */
  async add(scope: "user" | "local", name: string, source: string) {
    this.write({ [`../home/${name}.ts`]: source });
    if (scope === "user")
      this.write({ "../home/.claude/kit.json": { version: 1, clients: [this.#client.name], hooks: [] } });
    await this.kitOk("install", `../home/${name}.ts`, "--scope", scope);
  }

  /** The client's file that holds a scope's entries. */
  settingsFile(scope: Exclude<Scope, "user"> = "project", checkout = this.dir) {
    return getSettings(this.#client.name).path(scope, checkout);
  }

  /** Runs kit's committed entry as the client would, with its sample of the event. `start` is where it was started. */
  async send(
    event: string,
    fields: object = {},
    { start = this.dir, stdin }: { start?: string; stdin?: string | object } = {},
  ) {
    const payload = stdin ?? this.#rig.event(event, { cwd: start, ...fields });
    if (getSettings(this.#client.name).glue) {
      const args = [shimDriver, this.settingsFile(), event];
      const result = await this.exec(process.execPath, args, { cwd: start, stdin: payload });
      return { ...result, ...readReply(result.stdout) };
    }
    const handlers = getSettings(this.#client.name).handlersIn(this.json(this.settingsFile()));
    const entry = handlers.find((handler) => handler.ours && handler.event === event);
    const command = Object.values(entry?.value ?? {}).find(isKitCommand);
    if (typeof command !== "string") throw new Error(`kit has no entry for ${event} in ${this.settingsFile()}`);
    const variable = this.#client.projectDirVariable;
    const result = await this.exec("/bin/sh", ["-c", command], {
      cwd: start,
      env: { ...(variable && { [variable]: start }), ...(entry?.value.env as object) },
      stdin: payload,
    });
    return { ...result, ...readReply(result.stdout) };
  }

  /** Runs the real client here. `cwd` is relative to the project. */
  run(script: Step[], { cwd = ".", ...options }: Partial<RunOptions> = {}) {
    const bin = tool(this.#rig.program);
    return this.#rig.run({
      bin,
      home: this.home,
      env: { PATH: this.env.PATH },
      cwd: this.path(cwd),
      script,
      ...options,
    });
  }
}
