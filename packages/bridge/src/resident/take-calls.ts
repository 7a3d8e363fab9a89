import { mkdirSync, readdirSync, rmSync, symlinkSync, unlinkSync } from "node:fs";
import { attempt, isPrivateFolder, RESIDENT_FOLDER_PREFIX, socketDir, watchDeath } from "@kit/shared";
import { serverAncestors } from "../link/ancestors.ts";
import { prepareSocketDir } from "../link/rendezvous.ts";
import { makeBusyPipe } from "./busy-pipe.ts";
import { Call } from "./call.ts";
import { HEARTBEAT_MS } from "./messages.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** Has `pool` answer the launchers of this process's own session and of one project, until the returned function is called. */
export async function takeCalls(projectDir: string, pool: WorkerPool): Promise<() => void> {
  await prepareSocketDir();
  // Named as a socket is. A launcher looks for its own parent between two dots.
  const folder = `${socketDir()}/${[RESIDENT_FOLDER_PREFIX, process.pid, ...serverAncestors(), "calls"].join(".")}`;
  const calls = new Map<number, Call>();
  const isOpen = (call: Call): boolean => calls.get(call.pid) === call;

  function close(call: Call): void {
    calls.delete(call.pid);
    call.close();
  }

  function end(call: Call, reply?: string): void {
    if (!isOpen(call)) return;
    call.answer(reply);
    close(call);
  }

  async function take(call: Call): Promise<void> {
    calls.set(call.pid, call);
    const { reply, failure, isStale } = await pool.ask({ folder, pid: call.pid });
    if (!isOpen(call)) return;
    if (reply !== undefined) return close(call);
    // The files have lost their names, so a new worker gets the event from here.
    const event = (isStale || failure) && call.event();
    end(call, event ? await pool.reply({ ...event, failure }) : undefined);
  }

  function look(): void {
    for (const name of attempt(() => readdirSync(folder)) ?? []) {
      // A launcher that waited in vain leaves this, so that the next ones do not wait.
      if (name === "silent") attempt(() => unlinkSync(`${folder}/${name}`));
      const pid = Number.parseInt(name);
      const isNew = name.endsWith(".talk") && !calls.has(pid) && isPrivateFolder(socketDir());
      const call = isNew && attempt(() => new Call({ folder, pid }));
      if (call) take(call).catch(() => end(call));
    }
  }

  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // A payload must not stay behind if this process is killed along with a launcher.
  const watch = watchDeath('rm -rf "$it"');
  const heartbeat = setInterval(() => {
    for (const call of calls.values()) if (!call.wake()) end(call);
  }, HEARTBEAT_MS).unref();
  const stop = (): void => {
    process.off("SIGURG", look).off("exit", stop);
    clearInterval(heartbeat);
    attempt(remove);
    void watch.release();
    for (const call of calls.values()) end(call);
  };
  process.on("SIGURG", look).on("exit", stop);
  remove();
  mkdirSync(folder, { mode: 0o700 });
  watch.follow(folder);
  makeBusyPipe(folder);
  symlinkSync(projectDir, `${folder}/project`);
  return stop;
}
