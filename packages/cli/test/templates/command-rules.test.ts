// Every line here is only text for the guard to judge. None is run.
import { expect, test } from "vitest";
import commandRules from "../../templates/command-rules.ts";
import { repository } from "./labelled.ts";

const project = repository({ "README.md": "" });
const rules = [
  { command: "git push", verdict: "ask" },
  { command: "git push -f|--force" },
  { command: "npm|pnpm publish", verdict: "deny", reason: "CI publishes.", except: ["* publish --dry-run"] },
  { command: "make deploy" },
  { command: "make e\u0301te\u0301|café" },
  { command: "rm -rf" },
  { command: "docker rm" },
  { command: "sudo", verdict: "ask" },
  { command: "npx prisma db push" },
  { command: "./scripts/release.sh" },
  { command: "pip install !-r" },
  { command: "AWS_PROFILE=prod* aws" },
  { command: "kubectl apply -n=prod|--namespace=prod" },
];

test.each([
  ["deny", "npm publish"],
  ["deny", "cd a && (time env A=1 /usr/bin/npm --registry https://r -w b publish --tag next) | tail"],
  ["deny", `bash -c "pnpm -r publish"`],
  ["deny", "npm publish --dry-run && npm publish"],
  ["deny", "npm publish --dry-run=false"],
  ["deny", "ssh ci npm publish"],
  ["deny", "git -C a push origin --force"],
  ["deny", "git push; sudo rm -f -r a"],
  ["deny", "make -C infra deploy"],
  ["deny", "make été"],
  ["deny", "make cafe\u0301"],
  ["deny", "npx -y prisma@6 db push"],
  ["deny", "bash scripts/release.sh"],
  ["deny", "python3 -m pip install a"],
  ["deny", "pip3 install a"],
  ["deny", "export AWS_PROFILE=production; aws s3 ls"],
  ["deny", "kubectl --namespace prod apply -f a"],
  ["ask", "git push --force-with-lease"],
  ["ask", "sudo -u a ls"],
  ["ask", "$NPM publish"],
  ["ask", "npm $(cat verb || echo publish)"],
  ["ask", "echo 'unclosed; npm publish"],
  ["none", "npm publish --dry-run"],
  ["none", "npm run publish"],
  ["none", "npm --silent view publish"],
  ["none", "git commit -m 'npm publish'"],
  ["none", `git commit -m "$WHY: git push"`],
  ["none", "make test"],
  ["none", "pnpm rm -rf a"],
  ["none", "docker exec web rm a"],
  ["none", "cat scripts/release.sh"],
  ["none", "pip install -r a.txt"],
  ["none", "aws s3 ls"],
  ["none", "kubectl -n dev apply -f prod"],
  ["none", "$NPM test"],
])("%s: %j", async (expected, line) => {
  expect(await project.judge(commandRules, line, { rules })).toBe(expected);
});
