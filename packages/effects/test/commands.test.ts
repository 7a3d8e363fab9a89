import { matchesCommand, parseShell, remoteCommands, shellCommands, subcommands, toolCommand } from "@kit/effects";
import { expect, test } from "vitest";

const last = (line: string) => parseShell(line, { cwd: "/" }).at(-1)!;

test.for<[string, object]>([
  ["git commit", {}],
  ["HUSKY=0 git commit", { HUSKY: "0" }],
  ["HUSKY=0 true; git commit", {}],
  ["HUSKY=0; git commit", {}],
  ["HUSKY=0; export HUSKY; git commit", { HUSKY: "0" }],
  ["export A=1; A=2 true; git commit", { A: "1" }],
  ["export A=1; A=2; git commit", { A: "2" }],
  ["(export A=1); git commit", {}],
  ["set -a; A=1; set +a; B=2; git commit", { A: "1" }],
  ["PATH=.:$PATH; ls", { PATH: ".:$PATH" }],
  ["A=1 sudo B=2 env C=3 npx cross-env D=4 sh -c 'git commit'", { A: "1", B: "2", C: "3", D: "4" }],
  ["export A=1; unset A; git commit", { A: undefined }],
  ["export A=1; export -n A; git commit", { A: undefined }],
  ["A=1 env -u A git commit", { A: undefined }],
  ["A=1 env -i B=2 git commit", { A: undefined, B: "2" }],
  ["if x; then export A=1; fi; git commit", { A: "$A" }],
  ["while x; do export A=$A.; done; git commit", { A: "$A" }],
  ["export $(cat vars); git commit", { "*": "$*" }],
  ["f() { git commit; }; A=1 f", { A: "1" }],
  ["echo a | A=1 xargs git add", { A: "1" }],
])("the env of %s", ([line, env]) => expect({ ...last(line).env }).toStrictEqual(env));

test("a value that is not known says so", () => {
  expect(last("A=$X B='$X' ls").envWords).toMatchObject({ A: { known: false }, B: { known: true } });
});

test("a call's line is parsed once, unless a hook changes the result or time passes", async () => {
  const first = () => shellCommands({ session_id: "s", tool_name: "Bash", tool_input: { command: "ls a" } })[0]!;
  expect(first()).toBe(first());
  first().args.pop();
  const before = first();
  expect(before.args).toEqual(["a"]);
  await new Promise(setImmediate);
  expect(first()).not.toBe(before);
});

test.for<[string, string | undefined]>([
  ["psql", undefined],
  ["echo 'DROP x' | psql", "DROP x\n"],
  ["cat <<EOF | psql\nDROP $T\nEOF", "DROP $T\n"],
  ["echo a > q.sql; psql < q.sql", "a\n"],
])("the stdin of %s", ([line, text]) => expect(last(line).stdin()?.text).toBe(text));

test.for<[string, string, boolean]>([
  ["kubectl -n shop delete pod x", "kubectl delete", true],
  ["kubectl -n delete get pods", "kubectl delete", false],
  ["docker compose -f a.yml down -tv", "docker|podman compose down -v|--volumes", true],
  ["docker compose down", "docker compose down -v|--volumes", false],
  ["aws --region x ec2 delete-vpc", "aws * delete-*", true],
  ["terraform apply --auto-approve=true", "terraform apply -auto-approve", true],
  ["terraform apply -var a=b", "terraform apply -auto-approve", false],
  ["rm -f -r x", "rm -rf", true],
  ["npm publish --tag next", "npm publish --tag=next", true],
  ["npm publish --tag=beta", "npm publish --tag=next", false],
  ["echo npm publish", "npm publish", false],
])("%s against %s", ([line, pattern, fits]) => expect(matchesCommand(last(line), pattern)).toBe(fits));

test.for<[string, string | undefined]>([
  ["docker exec -it -u root db psql -c x", "psql -c x"],
  ["docker compose -f a.yml exec -T db sh -c 'dropdb shop'", "dropdb shop"],
  ["docker run --rm -v a:b postgres dropdb shop", "dropdb shop"],
  ["kubectl -n a exec pod -c db -- redis-cli flushall", "redis-cli flushall"],
  ["ssh -p 22 host -t 'sudo docker exec db dropdb shop'", "dropdb shop"],
  ["ssh host <<EOF\ndropdb shop\nEOF", "dropdb shop"],
  ["docker ps", undefined],
])("%s runs %s elsewhere", ([line, expected]) => {
  const inner = remoteCommands(last(line)).at(-1);
  expect(inner && [inner.program, ...inner.args].join(" ")).toBe(expected);
});

test("a remote command has the stdin and the variables that it is given", () => {
  const [psql] = remoteCommands(last("echo 'DROP x' | B=2 docker exec -i -e A=1 db psql"));
  expect([psql?.stdin()?.text, psql?.env, psql?.cwd]).toEqual(["DROP x\n", { A: "1" }, undefined]);
});

test.for([
  "pnpm -F api prisma db push",
  "yarn run prisma db push",
  "npx prisma@6 db push",
  "python3 -m prisma db push",
])("%s names a tool", (line) => {
  const tool = toolCommand(last(line));
  expect([tool.program, ...subcommands(tool)]).toEqual(["prisma", "db", "push"]);
});
