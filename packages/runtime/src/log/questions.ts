import { existsSync, statSync } from "node:fs";
import { type Client, getClient, type Payload } from "@kit/clients";
import { kitHome, safeFileName, shortHash } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import type { Dispatch } from "../engine/dispatch.ts";
import { fileStore } from "../engine/file-store.ts";
import { readLines } from "./log-cursor.ts";
import { logOutcome } from "./run-log.ts";

/**
 * A call that a hook wanted the user asked about, kept until it has a result. The permission request that follows has
 * neither the call's id nor its cause, so it is recognised by the call's input.
 */
interface Question {
  /** Which of the session's kit processes asked. */
  asker: string;
  hook?: string;
  client: ClientName;
  tool?: string;
  /** Hashes of its input, as the model gave it and as it was rewritten. */
  inputs: string[];
  /**
   * Hashes of later calls' inputs that this process did not ask about, so that their requests are not taken for this
   * one.
   */
  passed: string[];
  /** Its permission request has come. */
  seen?: true;
  /** Where its result will be written, and how much of that file is known not to hold it. */
  results?: { toolUseId: string; file: string; offset: number };
}

const MAX_PASSED = 50;
const MAX_QUESTIONS = 200;
/** How long a request may take to follow its question: the time that a client gives a hook by default. */
const MAX_DELAY_MS = 600_000;

/**
 * Records whether this process asked about a tool call. Call it before replying, since the reply triggers the
 * permission request.
 */
export function noteQuestion(event: Payload, { runs, verdict }: Dispatch, client: Client, asker: string): void {
  const { session_id: session, tool_name: tool, tool_use_id: id } = event;
  const isEarlier = (question: Question): boolean => question.asker === asker && question.tool === tool;
  if (verdict.decision !== "ask" && !openQuestions(session).some(isEarlier)) return;

  const inputs = [event.tool_input, verdict.input].flatMap((input) => (input ? inputHash(input) : []));
  change(session, (questions) => {
    if (verdict.decision !== "ask") {
      for (const question of questions.filter(isEarlier))
        question.passed = [...question.passed, ...inputs].slice(-MAX_PASSED);
      return questions;
    }
    const file = client.results?.fileFor(event);
    const question: Question = {
      asker,
      hook: runs.find((run) => run.verdict.decision === "ask")?.hook.name,
      client: client.name,
      tool,
      inputs,
      passed: [],
      results: file && typeof id === "string" ? { toolUseId: id, file, offset: sizeOf(file) } : undefined,
    };
    return [...questions, question].slice(-MAX_QUESTIONS);
  });
}

/**
 * The kit process whose question a permission request may be about. Throws if the record cannot be read and written.
 */
export function questionBehind({ session_id: session, tool_name: tool, tool_input }: Payload): string | undefined {
  if (launcherAsked(session)) return "kit could not be started for other hooks, so it asked";
  closeQuestions(session);
  const input = inputHash(tool_input);
  let asked: Question | undefined;
  change(session, (questions) => {
    const open = questions.filter((question) => question.tool === tool && !question.passed.includes(input));
    const same = open.filter((question) => question.inputs.includes(input));
    for (const question of same) question.seen = true;
    // Any other hook may have rewritten the input, so an unknown one may belong to a question that is still waiting.
    asked = same[0] ?? open.find((question) => !question.seen);
    return questions;
  });
  return asked && `${asked.hook ? `the hook "${asked.hook}"` : "kit"} asked`;
}

/** Logs what became of each asked call that has a result by now, and forgets its question. */
export function closeQuestions(session: unknown): void {
  if (!openQuestions(session).some(({ results }) => results && sizeOf(results.file) > results.offset)) return;
  change(session, (questions) =>
    questions.filter(({ client, results }) => {
      if (!results) return true;
      const { toolUseId, file } = results;
      for (const line of readLines(file, results.offset)) {
        results.offset += line.length + 1;
        const outcome = getClient(client).results?.outcomeIn(line.toString(), toolUseId);
        if (!outcome) continue;
        logOutcome({ version: 1, time: new Date().toISOString(), session: String(session), toolUseId, outcome });
        return false;
      }
      return true;
    }),
  );
}

export function inputHash(input: unknown): string {
  return shortHash(JSON.stringify(input));
}

/** A launcher that finds no kit asks too. All that it can leave is an empty file, named for the session if it knows that. */
function launcherAsked(session: unknown): boolean {
  return [safeFileName(String(session)), ""].some((name) => {
    const mark = kitHome("state", `asked-without-kit-${name}`);
    return existsSync(mark) && Date.now() - statSync(mark).mtimeMs < MAX_DELAY_MS;
  });
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

function openQuestions(session: unknown): Question[] {
  return (fileStore("questions").read(String(session)) ?? []) as Question[];
}

/** A damaged record is never written over, since the questions in it would be lost. */
function change(session: unknown, edit: (questions: Question[]) => Question[]): void {
  fileStore("questions").update(String(session), () => edit(openQuestions(session)));
}
