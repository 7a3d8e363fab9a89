import * as fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "../src/log/redact.ts";

const CARRIERS = [
  "API_KEY=% npm run x",
  "export DB_PASSWORD='% more'",
  "deploy --token %",
  "deploy --api-key=%",
  '{"client_secret": "%"}',
  "curl -H 'Authorization: Bearer %' x",
  'curl -H "X-Api-Key: %" x',
  "curl -u me:% x",
  "git clone https://me:%@example.com/a",
  "curl 'https://example.com/?a=1&access_token=%'",
  "mysql -u root -p%",
  "docker login -u me -p %",
  "aws configure set aws_secret_access_key %",
  "echo sk-ant-api03-%",
  "echo ghp_abcdef%",
  "-----BEGIN RSA PRIVATE KEY-----\n%",
  "curl -H 'Cookie: a=b; c=%' x",
];

test("a credential never survives, wherever the text is cut", async () => {
  const property = fc.property(
    fc.constantFrom(...CARRIERS),
    fc.stringMatching(/^Z[A-Z0-9]{9,20}$/),
    fc.nat(120),
    (carrier, secret, most) => {
      expect(redact(carrier.replace("%", secret), most)).not.toContain(secret.slice(0, 4));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each(["Basic", "basic", "BASIC"])("the credential after %s is hidden, however it starts", (scheme) => {
  for (const login of ["me:hunter2", "user:pass", "admin:admin", "jsmith:x"])
    expect(redact(`send ${scheme} ${btoa(login)}`, 200)).toBe(`send ${scheme} [redacted]`);
  expect(redact(`Authorization: ${scheme} letmein`, 200)).not.toContain("letmein");
});

test.each([
  "git push -u origin main",
  "mkdir -p src/auth",
  "git commit -m 'Add basic validation'",
  "Basic Authentication, a basic end-to-end test and basic logging.",
  "npm test -- --passWithNoTests",
  "cat packages/some-long-folder-name/src/index.ts",
])("%s stays readable", (command) => expect(redact(command, 200)).toBe(command));

test.each(["bEaReR", "BEARER", "bAsIc", "BASIC"])("a credential after %s is hidden", (scheme) => {
  expect(redact(`${scheme} dXNlcjpwdw==`, Infinity)).not.toContain("dXNlcjpwdw");
});
