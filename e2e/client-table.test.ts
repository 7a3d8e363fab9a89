import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allEventNames, type Client, CLIENTS, type Verb } from "@kit/clients";
import { RIGS } from "@kit/clients/rig";
import { expect, test } from "vitest";
import { repoDir } from "../test-support/packages.ts";
import { cellsOf, RUNS } from "./results/cells.ts";

const page = join(repoDir, "docs/reference/clients.md");
const guarded = CLIENTS.filter(({ unguardedNotice }) => !unguardedNotice);
const rigged = guarded.filter(({ name }) => RIGS.has(name));
const columns = [...rigged, ...guarded.filter((client) => !rigged.includes(client))];

const having = (event: string) => columns.filter(({ events }) => event in events);
const shared = allEventNames().filter((event) => having(event).length > 1);

/** Padded, so that it can be read in a terminal too. */
function table(rows: string[][]) {
  const widths = rows[0]!.map((_, index) => Math.max(3, ...rows.map((row) => row[index]!.length)));
  const [head, ...body] = rows.map((row) => row.map((cell, index) => cell.padEnd(widths[index]!)));
  return [head!, widths.map((width) => "-".repeat(width)), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function marks() {
  const notes: string[] = [];
  function mark(client: Client, event: string, verb: Verb) {
    const { events, translations } = client;
    if (!events[event]?.verbs.includes(verb)) return "–";
    const note = translations[event]?.[verb];
    if (note && !notes.includes(note)) notes.push(note);
    return note ? `${notes.indexOf(note) + 1}` : "✓";
  }
  const rows = shared.flatMap((event) =>
    [...new Set(having(event).flatMap(({ events }) => events[event]!.verbs))].map((verb, index) => [
      index === 0 ? event : "",
      verb,
      ...columns.map((client) => mark(client, event, verb)),
    ]),
  );
  const head = ["Event", "Result", ...columns.map(({ label }) => label.split(" ")[0]!)];
  return [table([head, ...rows]), notes.map((note, index) => `${index + 1}. ${note}.`).join("\n")];
}

/** A line for each text, with the events that have it. */
function grouped(events: string[], textOf: (event: string) => string) {
  const texts = [...new Set(events.map(textOf))].filter(Boolean);
  return texts.map((text) => `- ${events.filter((event) => textOf(event) === text).join(", ")}: ${text}`).join("\n");
}

function ownEvents({ label, events, translations }: Client) {
  const own = Object.keys(events).filter((event) => !shared.includes(event));
  const verbsOf = (event: string) =>
    events[event]!.verbs.map((verb) => {
      const note = translations[event]?.[verb]?.replace(/^./, (first) => first.toLowerCase());
      return verb + (note ? ` (${note})` : "");
    });
  return own.length > 0
    ? [`### Events of ${label} alone`, grouped(own, (event) => verbsOf(event).join(", ") || "no result")]
    : [];
}

function selectorsOf(event: string) {
  const specs = having(event).map(({ events }) => events[event]!);
  const selectors = specs.flatMap(({ tool, match }) =>
    [tool ? "`tools` and `files`" : [], match ? `\`match\`, on \`${match}\`` : []].flat(),
  );
  return [...new Set(selectors)].join("; ");
}

test("the manual's table of events, results and clients is the engine's", async () => {
  const [prose] = /^.*?-->\n/s.exec(readFileSync(page, "utf8")) ?? [];
  const parts = [
    ...marks(),
    ...columns.flatMap(ownEvents),
    "### What selects an event",
    grouped(allEventNames(), selectorsOf),
  ];
  await expect(`${prose}\n${parts.join("\n\n")}\n`).toMatchFileSnapshot(page);
});

test.for(rigged)("each of $label's cells is run on the real client", (client) => {
  const run = RUNS.filter(({ clients }) => clients?.includes(client.name) ?? true).flatMap(({ cells }) => cells);
  const notRun = cellsOf(client).filter((cell) => !run.includes(cell));
  expect(notRun).toEqual([]);
});

test.for(RUNS)("the tests that run cells are in $file", ({ file, titles }) => {
  const source = readFileSync(join(repoDir, file), "utf8");
  for (const title of titles) expect(source).toContain(`"${title}`);
});
