import { expect, test } from "vitest";
import { runExample } from "../run-example.ts";

const create = (name: string) => ({ tool: "Bash", input: { command: `node -e "fs.writeFileSync('${name}', '')"` } });

test("the chat streams answers, remembers, and runs only the command that the user allows", async () => {
  const script = ["Hello,\u001B[2J Ada.", create("allowed"), create("refused"), "One of two."];
  const run = await runExample([`${import.meta.dirname}/chat.ts`], script, "I am Ada.\nMake two files.\ny\nn\n");
  expect(run.stdout).toMatch(/Hello,.* Ada\..*tokens.*\[Bash done].*\[Bash failed].*One of two\..*To continue/s);
  expect(run.stdout).not.toContain("\u001B");
  expect(run.files).toEqual(["allowed", "port.ts"]);
  expect(run.modelSaw).toContain("I am Ada.");
});
