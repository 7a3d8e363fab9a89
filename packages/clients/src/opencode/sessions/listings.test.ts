import { appendFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { Project } from "../../../../../test-support/project.ts";
import { asOwnRun, keptListing } from "./listings.ts";

test("OpenCode is asked again after someone else's write, and ever less often without one", async () => {
  const database = new Project({ "opencode.db": "" }).path("opencode.db");
  vi.stubEnv("OPENCODE_DB", database).useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
  const list = vi.fn(() => asOwnRun(async () => (appendFileSync(database, "own"), [])));
  async function startsIn(seconds: number) {
    list.mockClear();
    for (let second = 0; second < seconds; second++) {
      await Promise.all([keptListing("all", list), keptListing("all", list)]);
      vi.advanceTimersByTime(1000);
    }
    return list.mock.calls.length;
  }
  expect([await startsIn(10), await startsIn(10), await startsIn(300), await startsIn(900)]).toEqual([1, 1, 4, 3]);
  appendFileSync(`${database}-wal`, "a session's");
  expect([await startsIn(1), await startsIn(9), await startsIn(1)]).toEqual([1, 0, 1]);
});
