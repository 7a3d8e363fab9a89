// A process of its own, because inspecting loads the user's hooks: they may print, spin or exit, and a fresh process
// sees every edit.
import { clientsOf, findInstalled } from "@kit/host";
import type { Inspections } from "@kit/inspector";
import { diagnose, listHooks } from "@kit/install";
import { messageOf } from "@kit/shared";
import { kitDir, loader } from "../installation.ts";
import { readers } from "../readers.ts";

async function list(): Promise<Inspections["list"]> {
  const listed = await listHooks({ kitDir, loader });
  const groups = findInstalled("all", listed.projectDir);
  const hooks = listed.hooks.map((hook) => {
    const group = groups.find(({ installed }) => installed.some(({ configPath }) => configPath === hook.configPath));
    return { ...hook, runsOn: clientsOf(group?.configs ?? []).filter((name) => hook.clients?.includes(name) ?? true) };
  });
  return { ...listed, hooks };
}

const work = process.argv[2] === "doctor" ? diagnose({ kitDir, loader, readers }) : list();
const reply = await work.then(
  (result) => ({ result }),
  (error: unknown) => ({ error: messageOf(error) }),
);
process.send?.({ inspection: reply }, () => process.exit());
