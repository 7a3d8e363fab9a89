// The reading of paths as on Windows, with no disk. e2e/windows/paths.e2e.test.ts has one.
import { win32 } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import {
  areasOf,
  changedFilesMatching,
  diskWritten,
  fileChanges,
  fileReads,
  isWithin,
  projectPaths,
  recursiveDeletions,
  resolvePath,
  shellCommands,
} from "../src/index.ts";

vi.mock("node:path", async (original) => ({ ...(await original<typeof import("node:path")>()).win32 }));

const cwd = String.raw`C:\Work\app`;
const bash = (command: string) => ({ tool_name: "Bash", tool_input: { command }, cwd });
const write = (file_path: string) => ({ tool_name: "Write", tool_input: { file_path, content: "" }, cwd });

beforeEach(() => {
  vi.stubEnv("HOME", undefined);
  vi.stubEnv("USERPROFILE", String.raw`C:\Users\me`);
  vi.stubEnv("TEMP", String.raw`C:\Users\me\AppData\Local\Temp`);
  return () => vi.unstubAllEnvs();
});

const rows = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +-> /) as [string, string]);

test.for(
  rows(String.raw`
    src\a.ts                  -> C:/Work/app/src/a.ts
    ..\other/x.pem            -> C:/Work/other/x.pem
    c:\Work\app\.env          -> C:/Work/app/.env
    c:.env                    -> C:/Work/app/.env
    \Work\x                   -> C:/Work/x
    d:/x                      -> D:/x
    \\?\c:\Work\x             -> C:/Work/x
    \\.\C:\Work\x             -> C:/Work/x
    \\server\share\a\..\x     -> //server/share/x
    \\?\UNC\server\share\x    -> //server/share/x
    \\localhost\c$\Work\x     -> C:/Work/x
    /c/Work/x                 -> C:/Work/x
    /cygdrive/d/x             -> D:/x
    /d                        -> D:/
    \d\x                      -> C:/d/x
    /tmp/x                    -> C:/Users/me/AppData/Local/Temp/x
    /tmpl/x                   -> C:/tmpl/x
    keys.\.env. .             -> C:/Work/app/keys/.env
    .env::$DATA               -> C:/Work/app/.env
    .env:note                 -> C:/Work/app/.env
    NUL                       -> /dev/null
    /dev/stderr               -> /dev/stderr
    /dev/../c/x               -> C:/x`),
)("%s is %s", ([given, path]) => {
  expect(resolvePath(cwd, given)).toBe(path);
});

test("an ordinary path means what node:path says, and stays as it is when resolved again", async () => {
  const start = fc.constantFrom("", "C:\\", "C:/", "D:\\", "\\", "\\\\server\\share\\");
  const steps = fc.array(fc.tuple(fc.constantFrom("..", ".", "src", "A b", ".env"), fc.constantFrom("/", "\\")));
  await fc.assert(
    fc.property(start, steps, (root, names) => {
      const given = `${root}${names.flat().join("")}file`;
      const path = resolvePath(cwd, given);
      expect(path).toBe(win32.resolve(cwd, given).replaceAll("\\", "/"));
      expect(resolvePath("E:/", path)).toBe(path);
      expect(isWithin(path, cwd.toUpperCase())).toBe(!/^(?:\.\.|D:|\\)/.test(win32.relative(cwd, path)));
    }),
    { seed: 20 },
  );
});

test.for([String.raw`..\other\x.pem`, String.raw`C:\Work\app2\x.pem`, "D:/Work/app/x.pem", String.raw`\\a\b\x.pem`])(
  "%s is outside the project",
  (path) => {
    expect(changedFilesMatching(write(path), ["*.pem"], cwd)).toEqual([]);
    expect(changedFilesMatching(write(path), ["*.pem"], cwd, { everywhere: true })).toHaveLength(1);
    expect(projectPaths(cwd)(win32.resolve(cwd, path))).toBeUndefined();
  },
);

test.for([String.raw`db\x.sql`, String.raw`c:\WORK\APP\DB\x.sql`, "/c/Work/app/db/x.sql", "db./x.sql::$DATA"])(
  "an anchored pattern matches %s",
  (path) => {
    expect(changedFilesMatching(write(path), ["/db/*.sql"], cwd)).toHaveLength(1);
    expect(changedFilesMatching(bash(`echo >'${path}'`), ["/db/*.sql"], cwd)).toHaveLength(1);
  },
);

test.for(
  rows(String.raw`
    cd /d/x && touch a           -> D:/x/a
    cd 'D:\x' && touch '\a'      -> D:/a
    touch ~/a                    -> C:/Users/me/a
    touch "$USERPROFILE\a"       -> C:/Users/me/a
    touch a\b                    -> C:/Work/app/ab
    ls 2>nul >/dev/null; touch a -> C:/Work/app/a
    rsync a 'D:\b'               -> D:/b`),
)("in Git Bash, %s changes %s", ([line, path]) => {
  expect(fileChanges(bash(line))[0]?.path).toBe(path);
});

test("a glob keeps its escapes, and the other tools have their own /tmp and ~", () => {
  expect(fileChanges(bash(String.raw`rm 'D:\a (1)\'*.pem`))[0]?.glob).toBe(String.raw`D:/a \(1\)/*.pem`);
  expect(fileChanges(write("/tmp/x"))[0]?.path).toBe("C:/tmp/x");
  const [read] = fileReads({ tool_name: "Read", tool_input: { file_path: String.raw`~\.ssh\id_rsa` }, cwd });
  expect(read?.path).toBe("C:/Users/me/.ssh/id_rsa");
  const patch = "*** Begin Patch\n*** Delete File: D:\\x\n*** End Patch";
  expect(fileChanges({ tool_name: "apply_patch", tool_input: { command: patch }, cwd })[0]?.path).toBe("D:/x");
});

test.for(
  rows(String.raw`
    dist                  -> project
    'c:\work\APP\dist'    -> project
    /c/Work/app/dist/*    -> project
    /c/work/app           -> root
    '..\APP.'             -> root
    'C:\'                 -> root
    /c/*                  -> root
    /                     -> root
    '.\'*                 -> root
    /d                    -> outside
    'D:\Work\app\dist'    -> outside
    'C:\Windows'          -> outside
    ~                     -> outside
    ~/AppData/Local       -> outside
    '..\other'            -> outside
    //server/share/app    -> outside
    /tmp                  -> outside
    /tmp/build            -> temp
    "$TEMP\build"         -> temp
    nul                   -> temp`),
)("rm -rf %s reaches: %s", ([target, area]) => {
  const deletions = shellCommands(bash(`rm -rf ${target}`)).flatMap(recursiveDeletions);
  expect(deletions.flatMap((deletion) => areasOf(deletion, cwd))).toEqual([area]);
});

test.for(["/dev/sda", String.raw`\\.\PhysicalDrive0`])("%s is a disk", (device) => {
  expect(shellCommands(bash(`dd if=a of='${device}'`)).map(diskWritten)).toEqual([device]);
});
