import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allEventNames, CLIENTS } from "@kit/clients";
import { expect, test } from "vitest";

const page = join(import.meta.dirname, "../docs/reference/clients.md");
const guarded = CLIENTS.filter(({ unguardedNotice }) => !unguardedNotice);
const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
const table = (head: string[], rows: string[][]) => [head, head.map(() => "---"), ...rows].map(row).join("\n");

test("the manual's table of events, verbs and clients is the engine's", async () => {
  const verbs = allEventNames().map((event) => {
    const specs = guarded.map((client) => client.events[event]);
    const selectors = new Set(
      specs.flatMap((spec) =>
        [spec?.tool ? "`tools`, `files`" : [], spec?.match ? `\`match\`: ${spec.match}` : []].flat(),
      ),
    );
    const cells = guarded.map(({ events, translations }) => {
      const listed = events[event]?.verbs.map((verb) => verb + (translations[event]?.[verb] ? "\\*" : ""));
      return listed ? listed.join(", ") || "none" : "–";
    });
    return [event, [...selectors].join(", "), ...cells];
  });
  const notes = guarded.flatMap(({ label, translations }) =>
    Object.entries(translations).flatMap(([event, effects]) =>
      Object.entries(effects).map(([verb, effect]) => [label, event, verb, effect]),
    ),
  );

  const [prose] = /^.*?-->\n/s.exec(readFileSync(page, "utf8")) ?? [];
  const tables = [
    table(["Event", "Selected by", ...guarded.map(({ label }) => label)], verbs),
    "\\* The effect is not the usual one:",
    table(["Client", "Event", "Result", "Effect"], notes),
  ];
  await expect(`${prose}\n${tables.join("\n\n")}\n`).toMatchFileSnapshot(page);
});
