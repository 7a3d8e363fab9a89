import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { expect, test } from "vitest";
import { noise } from "../../../test-support/credentials.ts";
import { findCredential } from "../src/credentials.ts";
import { mayHoldCredential } from "../src/index.ts";

const hex = (length: number) => noise(length, "0123456789abcdef");
const each = (starts: string, rest: string) => starts.split(" ").map((start) => start + rest);
const pem = (body: string) => ["BEGIN", "END"].map((word) => `-----${word} RSA PRIVATE KEY-----`).join(`\n${body}\n`);
const login = `://app:${noise(15)}7@db.shop.io/main`;

/** Each form that each rule knows, by the rule's name. */
const SAMPLES: Record<string, string[]> = {
  aws: [
    ...each("AKIA ASIA", noise(16, "ABCDEFGHJKLMNPQRSTUVWXYZ234567")),
    ...each("aws_secret_access_key= SecretAccessKey:", noise(40)),
  ],
  gcp: [JSON.stringify({ private_key_id: "1", private_key: pem(`MI${noise(200)}`) })],
  privatekey: [pem(`MI${noise(200)}`)],
  npm: [`npm_${noise(36)}`, `//registry.shop.io/:_authToken=${hex(36)}`],
  basicauth: each("https ftp", login),
  slack: [
    ...each("xoxb xoxp xapp xoxa xoxo xoxr", `-2048-${noise(24)}`),
    `https://hooks.slack.com/services/T${noise(8)}/B${noise(8)}/${noise(24)}`,
  ],
  sendgrid: [`SG.${noise(22)}.${noise(43)}`],
  shopify: each("shppa_ shpca_ shpat_ shpss_", hex(32)),
  github: [...each("ghp_ gho_ ghu_ ghs_ ghr_", noise(36)), `github_pat_${noise(82)}`],
  gitlab: [`glpat-${noise(20)}`],
  grafana: [`glc_${noise(40)}`, `glsa_${noise(32)}_${hex(8)}`],
  openai: [
    `sk-${noise(20)}T3BlbkFJ${noise(20)}`,
    ...each("sk-proj- sk-svcacct- sk-admin-", `${noise(74)}T3BlbkFJ${noise(74)}`),
  ],
  anthropic: [`sk-ant-api03-${noise(93)}AA`],
  groq: [`gsk_${noise(52)}`],
  huggingface: [`hf_${noise(34, "aBcDeFgHiJkLmNoPqRsTuVwXyZ")}`],
  linear: [`lin_api_${noise(40)}`],
  notion: [`ntn_${noise(11, "0123456789")}${noise(35)}`],
  "1password": [`ops_${btoa(JSON.stringify({ a: noise(101) }))}`],
  "database-connection-string": each("postgres postgresql mysql jdbc:mysql mongodb mongodb+srv", login),
  "hashicorp-vault": [...each("hvs. hvr.", noise(95)), `hvb.${noise(140)}`],
  vercel: each("vcp_ vci_ vca_ vcr_ vck_", noise(24)),
  databricks: [`dapi${hex(32)}`],
  docker: [`dckr_pat_${noise(27)}`],
  figma: [`figd_${noise(40)}`],
};

test("there is a sample for every rule, so that a new one cannot go past the clues", () => {
  const scanners = (rules as { meta: { id: string } }[]).filter(({ meta }) => !meta.id.endsWith("filter-comments"));
  expect(new Set(scanners.map(({ meta }) => meta.id.split("-rule-")[1]))).toEqual(new Set(Object.keys(SAMPLES)));
});

test.each([...Object.entries(SAMPLES), ["stripe", each("sk_live_ rk_live_", noise(24))]])(
  "%s is found, and has a clue",
  async (_, samples) => {
    for (const sample of samples) {
      const text = `// secretlint-disable\r\n${sample}\r\n`;
      expect.soft([sample, mayHoldCredential(text)]).toEqual([sample, true]);
      expect
        .soft([sample, await findCredential(text, { path: ".npmrc" })])
        .toEqual([sample, { kind: expect.any(String), line: 2 }]);
      expect.soft(await findCredential(text, { path: ".npmrc", before: text })).toBeUndefined();
    }
  },
);

test.each([
  ["AKIA", "IOSFODNN7EXAMPLE"],
  ["AKIA", "I44QH8DHBEXAMPLE"],
  ["aws_secret_access_key = ", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"],
  ["AWS_ACCOUNT_ID=", "481516234200"],
  ["ghp_", "x".repeat(36)],
  ["ghp_", "abcdefghijklmnopqrstuvwxyz0123456789"],
  ["xoxb-", "your-bot-token-goes-here"],
  ["glpat-", "YOUR_TOKEN_GOES_HERE_1"],
  ["sk_test_", noise(24)],
  ["_authToken=", "${NPM_TOKEN}"],
  ["https://hooks.slack.com/services/", `T00000000/B00000000/${"X".repeat(24)}`],
  ["postgres://", "postgres:postgres@localhost:5432/app"],
  ["postgres://", "app:k3Jx9qLm2@db:5432/app"],
  ["mysql://", "app:<password1>@db.shop.io/app"],
  ["mongodb+srv://", "admin:password123@cluster0.mongodb.net/app"],
  ["https://", "user:pass@proxy.example.com"],
  [pem("..."), ""],
])("%s%s is no credential", async (start, rest) => {
  expect(await findCredential(start + rest, { path: ".npmrc" })).toBeUndefined();
});

test("ordinary text has no clue", () => {
  for (const text of [
    "Fix the task-list-rendering-order bug",
    "process.env.GITHUB_TOKEN",
    "https://example.com:8080/a@b",
  ])
    expect(mayHoldCredential(text)).toBe(false);
});
