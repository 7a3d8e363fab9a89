import { basename } from "node:path";
import { getSessionEdits, listSessions, transcriptUsage } from "@kit/transcripts";

for (const { path } of await listSessions({ project: process.cwd() })) {
  await transcriptUsage(path);
  console.log("created", (await getSessionEdits(path)).newFiles.map((file) => basename(file)).join());
}
