import { existsSync, lstatSync } from "node:fs";
import { getClient } from "@kit/clients";
import { clientsOf, type Group } from "@kit/host";
import { isPrivateFolder, messageOf, socketDir } from "@kit/shared";
import { REGISTRIES, residentServer } from "../resident/set-resident.ts";
import { fault, type Finding, inFile, warning } from "./finding.ts";

/** Where resident mode is on, what would keep its server from answering. */
export function checkResident({ scope, projectDir, configs }: Group): Finding[] {
  if (scope === "user") return [];
  const server = residentServer(projectDir);
  let registered: { client: string; file: string | undefined }[];
  try {
    registered = REGISTRIES.map((registry) => ({ client: registry.client, file: registry.find(server, projectDir) }));
  } catch (error) {
    return inFile(projectDir, [warning("resident", "Whether resident mode is on cannot be told.", messageOf(error))]);
  }
  const file = registered.find((one) => one.file)?.file;
  if (!file) return [];

  const slower = "Hooks still run, each event in a process of its own.";
  const left = registered.filter((one) => !one.file && clientsOf(configs).some((used) => used === one.client));
  const usurped = lstatSync(socketDir(), { throwIfNoEntry: false }) && !isPrivateFolder(socketDir());
  return inFile(file, [
    ...(existsSync(server.bin)
      ? []
      : [
          fault(
            "resident",
            `The resident server's program, ${server.bin}, is missing. ${slower}`,
            "Run: kit resident on",
          ),
        ]),
    ...(usurped
      ? [
          fault(
            "resident",
            `${socketDir()} is not yours alone, so kit will not use it. ${slower}`,
            "Remove that folder.",
          ),
        ]
      : []),
    ...left.map(({ client }) =>
      warning("resident", `Resident mode is on, but not for ${getClient(client).label}.`, "Run: kit resident on"),
    ),
  ]);
}
