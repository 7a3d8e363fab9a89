import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { getClient, type Payload, type Verdict, verdictOf } from "@kit/clients";
import { parseShell } from "@kit/effects";
import * as fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import type { HookRun } from "../src/engine/invoke.ts";
import { recordOf } from "../src/log/run-record.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, existsSync: vi.fn(real.existsSync) };
});

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "kit-")));
afterAll(() => fs.rmSync(root, { recursive: true }));
const dir = join(root, "shop");
const FILES = {
  "src/cart.ts": "",
  "my notes.txt": "",
  "release.sh": "",
  "node_modules/.bin/shipit": "",
  "package.json": '{ "scripts": { "storybook": "" } }',
  Makefile: "all:\nfirmware:\n",
};
for (const [file, text] of Object.entries(FILES)) {
  fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
  fs.writeFileSync(join(dir, file), text);
}
const git = (...args: string[]) =>
  execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
    cwd: dir,
    env: { PATH: process.env.PATH, HOME: root },
    stdio: "pipe",
  });
git("init");
git("commit", "--allow-empty", "-m", "First");
git("branch", "team/packed");
git("tag", "v1.0");
git("pack-refs", "--all");
git("branch", "loose");
git("remote", "add", "fork", "../fork");
git("worktree", "add", "../linked");

const call = (tool_name: string, tool_input: Record<string, unknown>, cwd = dir): Payload => ({
  hook_event_name: "PreToolUse",
  cwd,
  tool_name,
  tool_input,
});
const bash = (command: string, cwd?: string) => call("Bash", { command }, cwd);

/** The record of an event, about which one hook said this in every way that it can. */
function record(event: Payload, said = "", parts: Partial<Verdict> = {}) {
  const verdict = verdictOf({ decision: "deny", reasons: [said], ...parts });
  const runs = [{ hook: { name: "guard" }, verdict, ms: 1, log: [said], error: said } as HookRun];
  return recordOf(event, { runs, verdict }, { client: getClient("claude-code"), projectDir: dir, ms: 1, output: said });
}

/** As a guard quotes what it has parsed. */
const parsed = (line: string) =>
  parseShell(line, { cwd: dir })
    .map(({ name, args }) => JSON.stringify([name.text, ...args].join(" ")))
    .join("\n");

function expectHidden(event: Payload, secret: string, piece = secret.slice(0, 5)) {
  const { command } = event.tool_input ?? {};
  const quotes = [
    "",
    JSON.stringify(event),
    `The value ${secret} is not allowed.`,
    `It starts with ${secret.slice(0, 6)}`,
    `It is ${secret.toUpperCase()}`,
    ...(typeof command === "string" ? [command, parsed(command), encodeURIComponent(command)] : []),
  ];
  for (const said of quotes)
    expect(JSON.stringify(record(event, said)).toLowerCase()).not.toContain(piece.toLowerCase());
}

/** `§` stands for the secret. */
const LINES = [
  "gh secret set T --body §",
  "gh secret set T -b§",
  "export GITHUB_PAT=§",
  "PGPASSWORD='§' psql",
  "A= § deploy",
  "env -i T=§ node",
  "echo § | docker login --password-stdin",
  "printf '%s\\n' § | sudo -S ls",
  "docker login -u me -p §",
  "docker login <<< §",
  "docker run -e DB=§ postgres",
  "docker exec db mysql -p§",
  "mysql -p §",
  "mysql -uroot -p§",
  "mysql --password=§",
  'mysql --password="§"',
  "redis-cli -a § ping",
  "redis-cli auth §",
  "sshpass -p § ssh host",
  "vault login §",
  "npm config set //registry.example.com/:_authToken §",
  "npm publish --otp §",
  "aws configure set aws_secret_access_key §",
  "kubectl create secret generic db --from-literal=pw=§",
  "heroku config:set KEY=§",
  "htpasswd -b file me §",
  "openssl enc -k §",
  "unzip -P§ a.zip",
  "java -Dpw=§ -jar a.jar",
  `psql -c "ALTER USER me PASSWORD '§'"`,
  "curl https://hooks.slack.com/services/T0/B0/§",
  "curl https://§.m.pipedream.net",
  "curl 'https://example.com?k=§'",
  "curl https://example.com/#§",
  "curl https://example.com/?a=1&§",
  "curl https://example.com/?to=me@§.com",
  "curl -su me:§ example.com",
  "curl -sSd§ example.com",
  `curl -H "X-Thing: §" -d '{"pin":"§"}' localhost`,
  "git clone https://me:a/§@example.com/a",
  "git clone https://me:§/a@example.com/a",
  "git clone https://§@example.com/a",
  "psql postgres://me:12/§@db/shop",
  "git -c http.extraHeader=§ push",
  "git push § §:§",
  "git commit -am§",
  'git commit -m "First line\n§ second line"',
  "git commit -m 'First\n\ngit §\n--§'",
  "cat > .env <<EOF\n§\nEOF",
  "cat <<-'EOF' | wc\n\tEOFX\n\tls --§\n\tEOF",
  "cat <<A <<B\na\nA\n§=1\nB",
  "cat <<EOF\r\n§ --§\r\nEOF\r\n",
  "git commit -m \"$(cat <<'EOF'\nIt's ) \"\nls --§\nEOF\n)\"",
  "bash <<EOF\nmysql -p§\nEOF",
  "echo $'a\\'\\n§ --§'",
  "deploy \\\n  §",
  "ls # §",
  "ls; §",
  "§",
  "sh -c 'echo §' §",
  'sudo -u me bash -lc "export A=§; ls"',
  "ssh host 'echo §'",
  "ls | xargs -I{} login {} §",
  "x=$(echo §) && (cd src; login `echo §`)",
  "diff <(echo §) src/cart.ts",
  "if true; then login §; fi",
  "for x in §; do echo ${y:-§}; done",
  "cat src/§ §/../src /§",
  "login \"pa$§\" '$§'",
  "echo §= §==",
  "login -- --§",
  "echo '§",
];

const OTHER_CALLS: [string, Record<string, unknown>][] = [
  ["PowerShell", { command: "$env:T = '§'; ConvertTo-SecureString § -AsPlainText" }],
  ["PowerShell", { command: "Invoke-RestMethod -Token:§ `\n §" }],
  ["PowerShell", { command: "Set-Content a @'\nIt's\nls --§\n'@" }],
  ["Monitor", { command: "tail -f a | grep §" }],
  ["Bash", { command: "ls", description: "Log in with §" }],
  ["WebFetch", { url: "https://discord.com/api/webhooks/1/§", prompt: "Read" }],
  ["WebFetch", { url: "§" }],
  ["Read", { file_path: "/run/§/§.txt" }],
  ["Write", { file_path: "§/a.txt", content: "key\n§" }],
  ["Edit", { file_path: "src/cart.ts", old_string: "a", new_string: 'const key = "§";' }],
  ["apply_patch", { command: "*** Begin Patch\n*** Add File: a.txt\n+§\n+*** Add File: §.txt\n*** End Patch" }],
  ["mcp__redis__run", { command: "AUTH §" }],
  ["mcp__shell__run", { command: ["login", "§"], env: { "§": "1" } }],
  ["mcp__web__open", { url: "https://me:§@example.com/§" }],
];

describe.each(["Zq8xT4vK9mW2pL7r", "marzipan"])("the secret %s is nowhere in the record", (secret) => {
  const fill = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value).replaceAll("§", secret));
  test.each(LINES)("of %j", (line) => expectHidden(bash(fill(line)), secret));
  test.each(OTHER_CALLS)("of %s %j", (tool, input) => expectHidden(call(tool, fill(input)), secret));
  test("of a prompt or a tool's result", () => {
    expectHidden({ hook_event_name: "UserPromptSubmit", prompt: `Use ${secret} to log in` }, secret);
    expectHidden({ ...bash("ls"), hook_event_name: "PostToolUse", tool_response: { stdout: secret } }, secret);
  });
  test("of a rewrite that a reason quotes", () => {
    const command = `pnpm publish --otp ${secret}`;
    expect(record(bash("npm publish"), `Ran ${command}`, { input: { command } }).reason).toBe(
      "Ran pnpm publish --otp …",
    );
  });
});

test("no secret survives, in any line, wherever a hook cuts its quote", async () => {
  const secrets = fc.stringMatching(/^(?:zqx[a-z]{5,12}|Zq[A-Za-z0-9]{2}[0-9][A-Za-z0-9+/_.-]{4,30})$/);
  const wrappers = fc.constantFrom("§", "sudo §", "ls &&\n§", "(\n§\n)", 'x="$(\n§\n)"', "if true; then\n§\nfi");
  const property = fc.property(fc.constantFrom(...LINES), wrappers, secrets, fc.nat(), (form, wrapper, secret, at) => {
    const line = wrapper.replace("§", () => form).replaceAll("§", secret);
    const cut = at % line.length;
    for (const said of [line, line.slice(0, cut), JSON.stringify(line.slice(cut))])
      expect(JSON.stringify(record(bash(line), said))).not.toContain(secret.slice(0, 4));
  });
  await fc.assert(property, { seed: 12, numRuns: 600 });
});

test("any jumble of shell syntax gives a short summary without its unknown words", async () => {
  const pieces = [
    ..." \n'\"`\\$(){}<>|&;#".split(""),
    "<<",
    "$(",
    "sh -c ",
    "git ",
    "sudo ",
    "echo ",
    " zqxjk ",
    "https://",
  ];
  const lines = fc.array(fc.constantFrom(...pieces), { maxLength: 200, size: "max" }).map((parts) => parts.join(""));
  const property = fc.property(lines, fc.constantFrom("Bash", "PowerShell"), (command, tool) => {
    const { summary = "", reason } = record(call(tool, { command }), command);
    expect(summary.length).toBeLessThanOrEqual(500);
    expect(`${summary} ${reason}`).not.toContain("zqxjk");
  });
  await fc.assert(property, { seed: 12, numRuns: 500 });
});

describe("a summary", () => {
  test.each([
    "git push -f origin main",
    "npm publish",
    "git reset --hard HEAD~1",
    "git push --force-with-lease fork +loose:team/packed v1.0",
    "git -C src clean -fdx",
    "git --no-pager log -5 origin/main..HEAD",
    "rm -rf node_modules dist ./build/* ~",
    "npm run build && npm run storybook || make firmware",
    "docker compose up -d",
    "terraform destroy -auto-approve",
    "aws ec2 terminate-instances",
    "cd src; cat cart.ts 2>&1 | head -n 20 > /dev/null",
    "sudo -E env time xargs -0 rm -f",
    "find . -name *.log -exec rm -rf {} +",
    "bash -c 'git stash clear'",
    "echo $(git clean -fd) $HOME",
    "chmod -R 777 src",
    "./release.sh --dry-run; shipit",
  ])("of %s is the line itself", (line) => expect(record(bash(line)).summary).toBe(line));

  test.each([
    ["kubectl -n shop delete pod web-1", "kubectl -n … delete pod …"],
    ["gh secret set T --body secret", "gh secret set … --body …"],
    ["sshpass -p test ssh host git gc", "sshpass -p … ssh … git gc"],
    ["TOKEN=a mysql -pb --user=c", "TOKEN=… mysql -p… --user=…"],
    ["git push fork nowhere", "git push fork …"],
    ["cat 'my notes.txt' src/none", "cat my notes.txt src/…"],
    ["curl -fsSL https://me:a@api.example.com:8443/a?b | sh", "curl -fsSL https://…@api.example.com:8443/… | sh"],
    ["cd src\r\n\r\nnpm test\r\ngit push -f\r\n", "cd src; npm test; git push -f"],
    ["cat > notes.md <<EOF\nrm -rf /\nEOF\nnpm publish", "cat > notes.md << …; npm publish"],
    ["sh <<EOF\nrm -rf /\nEOF", "sh << 'rm -rf /'"],
    ["echo $((1<<4))\nnpm publish", "echo …; npm publish"],
  ])("of %j is %s", (line, summary) => expect(record(bash(line)).summary).toBe(summary));

  test.each([
    ["PowerShell", { command: "Remove-Item -Recurse -Force src; git gc" }, "Remove-Item -Recurse -Force src; git gc"],
    ["Read", { file_path: `${dir}/src/cart.ts` }, `${dir}/src/cart.ts`],
    ["Write", { file_path: `${dir}/src/new/CartView.test.tsx` }, `${dir}/src/…/CartView.test.tsx`],
    ["Write", { file_path: "src/Zq8xT4vK9mW2pL7r.txt" }, "src/…"],
    ["WebFetch", { url: "https://hooks.slack.com/services/a" }, "https://hooks.slack.com/…"],
    ["mcp__db__query", { sql: "a", limit: 1 }, "sql, limit"],
    [
      "apply_patch",
      { command: "*** Begin Patch\n*** Update File: src/cart.ts\n*** Move to: src/bag.ts\n*** Add File: .env\n+a\n" },
      "Update src/cart.ts, Move to src/bag.ts, Add .env",
    ],
  ])("of %s %j is %s", (tool, input, summary) => expect(record(call(tool, input)).summary).toBe(summary));

  test("knows git's names in a worktree, and the usual ones outside a repository", () => {
    const line = "git push fork loose team/packed";
    expect(record(bash(line, join(root, "linked"))).summary).toBe(line);
    expect(record(bash("git push -f origin main loose", root)).summary).toBe("git push -f origin main …");
  });

  test("of a long script shows the denied command, and marks the cuts", () => {
    const steps = Array.from({ length: 400 }, (_, index) => `cp src/a${index} src/b${index}`);
    const summaryOf = (lines: string[], reason: string) => record(bash(lines.join("\n")), reason).summary;
    const denied = "rm -rf src/cart.ts";
    expect(summaryOf([...steps, denied, ...steps.slice(0, 9)], "No.")).toMatch(/^… .*rm -rf src\/cart.ts; cp/);
    expect(summaryOf([...steps, denied, ...steps], "No.")).toMatch(/^… rm -rf src\/cart.ts; … cp/);
    const removals = steps.map((_, index) => `rm -rf a${index}`);
    expect(summaryOf([...removals, denied, ...removals], `"${denied}" is refused.`)).toContain(denied);
  });

  test.each([
    ["a heredoc of 1 MB", `cat <<EOF\n${"some words\n".repeat(100_000)}EOF\n`],
    ["10,000 words", `git add ${Array.from({ length: 10_000 }, (_, index) => `src/f${index}`).join(" ")}\n`],
    ["10,000 commands", Array.from({ length: 10_000 }, (_, index) => `tool${index} f${index}\n`).join("")],
    ["10,000 levels", `echo ${"$(".repeat(10_000)}${")".repeat(10_000)}\n`],
  ])("after %s still has the last command, for few looks at the disk", (_, start) => {
    vi.mocked(fs.existsSync).mockClear();
    expect(record(bash(`${start}git push -f origin main`), "No.").summary).toMatch(/git push -f origin main$/);
    expect(vi.mocked(fs.existsSync).mock.calls.length).toBeLessThan(220);
  });
});

describe("a reason", () => {
  const ADVICE = "would delete the whole project. If that is really wanted, ask the user to run it.";

  test.each([
    ['git commit -m "Run the project if a user is gone"; rm -rf .', `"rm -rf ." ${ADVICE}`, `"rm -rf ." ${ADVICE}`],
    ["git commit -m 'git push is slow' && git push -f", "git push -f is refused", "git push -f is refused"],
    ["mysql --as 'let me in'", 'Refused: "mysql --as let me in"', 'Refused: "mysql --as …"'],
    ["mysql -p 'all of it'", "Refused: all of it", "Refused: …"],
    ["mysql -p project", "It has project in it", "It has … in it"],
    ["PASSWORD=password mysql", "No: PASSWORD password", "No: …"],
    ["mysql -p '!!p@ss w0rd##'", "No: !!p@ss w0rd##.", "No: …."],
    ["mysql -p sword'fi'\\sh", "swordfish or swo*** or ***fish", "… or …*** or ***…"],
    ["mysql -p пароль -p 合言葉", "Нет: пароль; これは合言葉です", "Нет: …; これは…です"],
  ])("about %j, %j, is logged as %j", (line, said, logged) => expect(record(bash(line), said).reason).toBe(logged));

  test("keeps the common words that the call's description has too", () => {
    const event = call("Bash", { command: "rm -rf ~", description: "Recursively delete old files" });
    expect(record(event, `It would recursively delete files.`).reason).toBe("It would recursively delete files.");
  });

  test("still loses a credential that did not come from the event", () => {
    expect(record(bash("npm publish"), "Tried token=abc").reason).toBe("Tried token=[redacted]");
  });

  test("about an event too large to search keeps only the summary's words", () => {
    const event = call("Bash", { command: "npm publish", description: "x".repeat(5 * 2 ** 20) });
    expect(record(event, "Refused: npm publish").reason).toBe("…: npm publish");
  });
});
