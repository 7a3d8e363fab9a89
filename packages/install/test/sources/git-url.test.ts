import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseGitSource } from "../../src/git/url.ts";

test.each([
  ["https://example.com/a/b.git#v1", "https://example.com/a/b.git", "v1"],
  ["git+https://token@example.com/a/b?private_token=x#feature/x", "https://example.com/a/b", "feature/x"],
  ["ssh://git:secret@example.com:22/a/b", "ssh://git@example.com:22/a/b", undefined],
  ["git+ssh://git@example.com:a/b.git", "git@example.com:a/b.git", undefined],
  ["git@example.com:a/b.git#main", "git@example.com:a/b.git", "main"],
  ["file:///srv/@team/b", "file:///srv/@team/b", undefined],
])("%s is stored as %s", (word, url, ref) => {
  expect(parseGitSource(word)).toMatchObject({ url, ref });
});

test.each(["bundle:web", "lint", "./a@b:c.ts", "hook.json", "ext::sh -c x", "-oProxyCommand=x@y:z"])(
  "%s is no URL",
  (word) => {
    expect(parseGitSource(word)).toBeUndefined();
  },
);

test.each(["ftp://example.com/a", "file:///a#--upload-pack=x", "file:///a#a:b"])("%s is refused", (word) => {
  expect(() => parseGitSource(word)).toThrow(/cannot fetch|must be a branch/);
});

test("no credential is stored", async () => {
  const secret = fc.stringMatching(/^[\w%:@!$.~-]{1,30}$/);
  await fc.assert(
    fc.property(secret, (login) => parseGitSource(`https://${login}@example.com/a`)?.url === "https://example.com/a"),
    { seed: 1 },
  );
});
