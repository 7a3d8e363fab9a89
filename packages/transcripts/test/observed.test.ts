import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { afterCall, beforeCall, type Call, endTurn } from "@kit/checkpoints/looks";
import {
  getAgentEdits,
  getNewFiles,
  getSessionEdits,
  type NetChanges,
  parseTranscript,
  sessionAt,
  sessionTimeline,
} from "@kit/transcripts";
import { expect, test } from "vitest";
import { Checkout, COMMIT } from "../../checkpoints/test/checkout.ts";
import { answer, jsonl, use, user } from "./build-lines.ts";

/** A checkout whose calls are both looked at and written to a transcript. */
class Session extends Checkout {
  cwd = this.dir;
  readonly #lines = new Map<string | undefined, object[]>();

  /** Begins a call, and gives the function that ends it. `recorded` is what the hooks are told, if there are any. */
  async begin(command: string, recorded: Partial<Call> | false = {}, input = {}) {
    const call = this.newCall({ tool: "Bash" });
    const told = recorded && { ...call, ...recorded };
    const agent = told ? told.agent : undefined;
    const watch = { ...this.watch, dir: this.cwd };
    this.#add(agent, (more) => use(call.id, "Bash", { command, ...input }, more));
    if (told) await beforeCall(watch, told);
    return async (failed = false) => {
      if (told) await afterCall(watch, told);
      this.#add(agent, (more) => answer(call.id, failed ? "Exit code 1" : "", failed, more));
    };
  }

  async run(command: string, recorded?: Partial<Call> | false) {
    const end = await this.begin(command, recorded);
    const failed = this.sh(`set +e; (${command}) >/dev/null 2>&1; echo $?`, this.cwd).trim() !== "0";
    await end(failed);
  }

  prompt(text: string) {
    this.turn++;
    this.#add(undefined, (more) => user(text, more));
  }

  /** Writes the transcripts, and gives the main agent's path. */
  save(id = "s") {
    for (const [agent, lines] of this.#lines) {
      const path = join(this.base, agent ? `${id}/subagents/agent-${agent}.jsonl` : `${id}.jsonl`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, jsonl(lines.map((line) => ({ ...line, sessionId: id }))));
    }
    return join(this.base, `${id}.jsonl`);
  }

  described({ newFiles, editedFiles, deletedFiles, uncertainFiles = [], unresolved }: NetChanges) {
    const lists = { "+": newFiles, "~": editedFiles, "-": deletedFiles, "?": uncertainFiles };
    return [
      ...Object.entries(lists).flatMap(([sign, paths]) => paths.map((path) => sign + relative(this.dir, path))),
      ...unresolved.map(({ reason, path }) => `${reason} ${relative(this.dir, path)}`),
    ];
  }

  async edits(id?: string) {
    return this.described(await getSessionEdits(this.save(id)));
  }

  #add(agent: string | undefined, line: (more: object) => object) {
    const more = { cwd: this.cwd, timestamp: new Date().toISOString() };
    this.#lines.set(agent, [...(this.#lines.get(agent) ?? []), line(more)]);
  }
}

const SCRIPTS = `echo 'echo 2 > a.txt; rm b.txt; touch made.txt; exit 1' > gen.sh; echo 1 | tee a.txt b.txt c.txt`;

test("the record settles scripts, failures, globs and branches, and the text speaks where there is none", async () => {
  const session = new Session(`${SCRIPTS}; mkdir old; touch old/x.txt y.tmp`);
  await session.run("sh gen.sh");
  await session.run("rm -rf old *.tmp; rm -f never.txt; if false; then rm gen.sh; fi; echo 2 > c.txt");
  await session.run("touch unwatched.txt", false);
  expect(await session.edits()).toEqual("+made.txt +unwatched.txt ~a.txt ~c.txt -b.txt -old/x.txt -y.tmp".split(" "));
  expect(getNewFiles(await parseTranscript(session.save()))).toContain(join(session.dir, "made.txt"));
});

test("the text speaks for ignored files, other folders and the background, even once the project is gone", async () => {
  const session = new Session("echo dist/ > .gitignore; mkdir sub dist; echo '*.log' > sub/.gitignore; touch late.txt");
  await session.run("touch sub/a.log dist/b.js ../outside.txt seen.txt; mkdir sub/t; touch sub/t/c.log");
  await session.run("rm -r sub/t");
  await (
    await session.begin("sleep 9; rm late.txt", {}, { run_in_background: true })
  )();
  const expected = "+dist/b.js +seen.txt +sub/a.log +../outside.txt -late.txt".split(" ");
  expect(await session.edits()).toEqual(expected);
  session.sh("rm -rf 'my project'", session.base);
  expect(await session.edits()).toEqual(expected);
});

test("what git checked out is left out, in a worktree's subfolder too", async () => {
  const session = new Session(
    `mkdir sub; touch sub/a.txt; ${COMMIT}; git switch -qc other; touch theirs.txt; ${COMMIT}; git switch -q main
     git worktree add -q ../tree`,
  );
  session.cwd = join(session.base, "tree/sub");
  await session.run("git merge other && sh -c 'touch $0' mine.txt");
  expect(await session.edits()).toEqual(["+../tree/sub/mine.txt"]);
});

test("parallel subagents are credited with what is surely theirs, and the session with all of it", async () => {
  const session = new Session();
  session.prompt("Go");
  const left = await session.begin("touch named.txt", { agent: "left", names: [join(session.dir, "named.txt")] });
  const right = await session.begin("npm run codegen", { agent: "right" });
  session.sh("touch named.txt either.txt");
  await left();
  const leftEdits = () => getAgentEdits(join(dirname(session.save()), "s/subagents/agent-left.jsonl"));
  const expected = {
    agentNewFiles: [join(session.dir, "named.txt")],
    agentUncertainFiles: [join(session.dir, "either.txt")],
  };
  expect(await leftEdits()).toMatchObject(expected);
  session.sh("touch later.txt");
  await right();
  expect(await leftEdits()).toMatchObject(expected);

  const edits = await getSessionEdits(session.save());
  expect(session.described(edits.subagents.right!)).toEqual(["+later.txt", "?either.txt"]);
  expect(session.described(edits.main)).toEqual([]);
  expect(session.described(edits)).toEqual(["+either.txt", "+later.txt", "+named.txt"]);
});

test("another session's call leaves doubt, and the agent's own call that never ran leaves none", async () => {
  const session = new Session(SCRIPTS);
  await beforeCall(session.watch, session.newCall());
  await session.run("sh gen.sh");
  await beforeCall(session.watch, session.newCall({ session: "other" }));
  await session.run("sh -c 'touch $0' either.txt");
  expect((await session.edits()).filter((line) => !line.startsWith("unknown"))).toEqual(
    "+made.txt ~a.txt -b.txt ?either.txt".split(" "),
  );
});

test("what changed in a call that was interrupted is uncertain", async () => {
  const session = new Session();
  await session.begin("npm run codegen");
  session.sh("touch half.txt");
  await session.run("echo sure.txt | xargs touch");
  await endTurn(session.watch, "s");
  expect(await session.edits()).toEqual(["+sure.txt", "?half.txt"]);
});

test("a call is found by its time if hooks had no id for it, and in a fork, with each turn's checkpoint", async () => {
  const session = new Session(SCRIPTS);
  session.prompt("First");
  await session.run("sh gen.sh");
  session.prompt("Second");
  await session.run("true", { session: "fork" });
  session.prompt("Third");
  await session.run("xargs rm < /dev/null c.txt", { session: "fork", id: "made-up" });
  expect(await session.edits("fork")).toEqual("+made.txt ~a.txt -b.txt -c.txt".split(" "));
  const { steps, checkpoints = [] } = await sessionTimeline(await sessionAt(session.save("fork")));
  expect(checkpoints.map(({ step }) => steps[step]?.summary)).toEqual(["First", "Third"]);
});
