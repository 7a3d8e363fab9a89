import { fileChanges } from "@kit/effects";

const changes = fileChanges({
  tool_name: "Bash",
  tool_input: { command: "cd src && sed -i s/a/b/ .env" },
  cwd: "/app",
});
console.log(JSON.stringify(changes));
