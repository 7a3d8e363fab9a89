import { mkdirSync, readdirSync, rmSync, symlinkSync, unlinkSync } from "node:fs";
import { attempt, isPrivateFolder, RESIDENT_FOLDER_PREFIX, socketDir } from "@kit/shared";
import { serverAncestors } from "../link/ancestors.ts";
import { prepareSocketDir } from "../link/rendezvous.ts";
import { Call } from "./call.ts";
import { type EventHead, HEARTBEAT_MS } from "./messages.ts";

/**
 * Answers the launchers of this process's own session and of one project, until the returned function is called.
 * `answer` gives the reply, or nothing to decline.
 */
export async function takeCalls(
  projectDir: string,
  answer: (head: EventHead, payload: string) => Promise<string | undefined>,
): Promise<() => void> {
  await prepareSocketDir();
  // Named as a socket is. A launcher looks for its own parent between two dots.
  const folder = `${socketDir()}/${[RESIDENT_FOLDER_PREFIX, process.pid, ...serverAncestors(), "calls"].join(".")}`;
  const calls = new Set<Call>();

  function end(call: Call, reply?: string): void {
    if (!calls.delete(call)) return;
    call.answer(reply);
    call.close();
  }

  function look(): void {
    for (const call of calls) {
      try {
        const request = call.request();
        if (request)
          void answer(request.head, request.payload).then(
            (reply) => end(call, reply),
            () => end(call),
          );
      } catch {
        end(call);
      }
    }
    for (const name of attempt(() => readdirSync(folder)) ?? []) {
      // A launcher that waited in vain leaves this, so that the next ones do not wait.
      if (name === "silent") attempt(() => unlinkSync(`${folder}/${name}`));
      if (name.endsWith(".talk") && isPrivateFolder(socketDir()))
        attempt(() => calls.add(new Call(folder, Number.parseInt(name))));
    }
  }

  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const heartbeat = setInterval(() => {
    for (const call of calls) if (!call.wake()) end(call);
  }, HEARTBEAT_MS).unref();
  const stop = (): void => {
    process.off("SIGURG", look).off("exit", stop);
    clearInterval(heartbeat);
    attempt(remove);
    for (const call of calls) end(call);
  };
  process.on("SIGURG", look).on("exit", stop);
  remove();
  mkdirSync(folder, { mode: 0o700 });
  symlinkSync(projectDir, `${folder}/project`);
  return stop;
}
