import { existsSync, lstatSync } from "node:fs";
import { fault, type Finding, inFile, type Remark, warning } from "@kit/clients/doctor";
import { SETTINGS } from "@kit/clients/settings";
import { clientsOf, type Group } from "@kit/host";
import { isPrivateFolder, isWindows, messageOf, socketDir } from "@kit/shared";
import { registeredIn, residentServer } from "../resident.ts";

const SLOWER = "Hooks still run, each event in a process of its own.";
const SWITCH_ON = "Run: kit resident on";

/** Where resident mode is on, what would keep its server from answering. */
export function checkResident({ scope, projectDir, configs }: Group): Finding[] {
  if (scope === "user") return [];
  let files: (string | undefined)[];
  try {
    files = SETTINGS.map((settings) => registeredIn(settings, projectDir));
  } catch (error) {
    return inFile(projectDir, warning("resident", "Whether resident mode is on cannot be told.", messageOf(error)));
  }
  const file = files.find(Boolean);
  if (!file) return [];

  if (isWindows)
    return inFile(
      file,
      warning("resident", `Resident mode is not available on native Windows. ${SLOWER}`, "Run: kit resident off"),
    );

  const remarks: Remark[] = [];
  const { bin } = residentServer(projectDir);
  if (!existsSync(bin))
    remarks.push(fault("resident", `The resident server's program, ${bin}, is missing. ${SLOWER}`, SWITCH_ON));
  if (lstatSync(socketDir(), { throwIfNoEntry: false }) && !isPrivateFolder(socketDir())) {
    const problem = `${socketDir()} is not yours alone, so kit will not use it. ${SLOWER}`;
    remarks.push(fault("resident", problem, "Remove that folder."));
  }
  for (const [index, { client, resident }] of SETTINGS.entries()) {
    if (resident && !files[index] && clientsOf(configs).includes(client.name))
      remarks.push(warning("resident", `Resident mode is on, but not for ${client.label}.`, SWITCH_ON));
  }
  return inFile(file, remarks);
}
