// How a hook's process finds the server of its own session. A socket is named `<name>.<server>.<its ancestors>`, and
// the right one is the one whose ancestors hold the client that started the hook.
import { mkdirSync, readdirSync } from "node:fs";
import { isPrivateFolder, KitError, sendSignal, shortHash, socketDir } from "@kit/shared";

interface Socket {
  path: string;
  /** The hash of the server's name. */
  key: string;
  pid: number;
  /** Nearest first. */
  ancestors: number[];
}

export function socketPath(name: string, ancestors: readonly number[]): string {
  return `${socketDir()}/${[shortHash(name), process.pid, ...ancestors].join(".")}`;
}

/** Makes the folder that only this user can open, and clears it of what killed servers have left. */
export async function prepareSocketDir(): Promise<void> {
  const dir = socketDir();
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  if (!isPrivateFolder(dir)) throw new KitError("usage", `${dir} must be a folder that only you can open. Remove it.`);
  // Avoid rmSync: after a synchronous stat of a socket, Node's realpath stops following links, and the next import from
  // a linked package fails.
  const { rm } = process.getBuiltinModule("node:fs/promises");
  const abandoned = allSockets().filter(({ pid }) => !sendSignal(pid, 0));
  await Promise.allSettled(abandoned.map(({ path }) => rm(path, { recursive: true })));
}

function allSockets(): Socket[] {
  const dir = socketDir();
  return (isPrivateFolder(dir) ? readdirSync(dir) : []).flatMap((file) => {
    const [key = "", ...ids] = file.split(".");
    const [pid, ...ancestors] = ids.map(Number);
    return pid ? [{ path: `${dir}/${file}`, key, pid, ancestors }] : [];
  });
}

/** The paths of the live servers of that name that are nearest below a client. More than one cannot be told apart. */
export function socketsFor(name: string, clientPid: number): string[] {
  const key = shortHash(name);
  const below = allSockets().filter(
    (socket) => socket.key === key && socket.ancestors.includes(clientPid) && sendSignal(socket.pid, 0),
  );
  const nearest = Math.min(...below.map((socket) => socket.ancestors.indexOf(clientPid)));
  return below.filter((socket) => socket.ancestors[nearest] === clientPid).map(({ path }) => path);
}
