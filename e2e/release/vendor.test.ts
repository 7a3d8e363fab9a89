import { expect, test } from "vitest";
import { expectGuardHolds, GUARD, GUARD_FILE, Stranger } from "./support/stranger.ts";

test("a vendored engine guards a fresh clone that has only Node, on both clients", async () => {
  const user = await new Stranger({ ".gitignore": "node_modules\ndist\n", [GUARD_FILE]: GUARD }).installKit();
  await user.sh(`kit init --client all; kit install ${GUARD_FILE}; kit vendor`);
  const teammate = await user.cloneForTeammate();
  user.remove(user.home);
  user.remove(".");

  await expect(teammate.sh("command -v kit")).rejects.toThrow("exited");
  await expectGuardHolds(teammate);
  await expectGuardHolds(teammate, "codex");
  expect(teammate.git("status", "--porcelain")).toBe("");
});
