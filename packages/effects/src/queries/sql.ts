/** MySQL has `#` comments and backslash escapes, and runs what is in a `/*!` comment. */
export type SqlDialect = "standard" | "mysql";

/** The first statement in these scripts that destroys data, as words such as `DROP TABLE`. They share one session. */
export function sqlLoss(scripts: string[], dialect: SqlDialect): string | undefined {
  const statements = scripts.flatMap((script) => codeOf(script, dialect).toUpperCase().split(";"));
  const temporary = new Set<string | undefined>();
  let inTransaction = false;
  let uncommitted: string | undefined;
  for (const statement of statements.map((text) => text.replaceAll(/\s+/g, " ").trim())) {
    if (/^(?:BEGIN(?: TRAN\w*| WORK)?|START TRANSACTION)$/.test(statement)) inTransaction = true;
    if (/^(?:COMMIT|END)\b/.test(statement) && uncommitted) return uncommitted;
    if (/^(?:COMMIT|END|ROLLBACK)(?: TRAN\w*| WORK)?$/.test(statement))
      [inTransaction, uncommitted] = [false, undefined];
    const made = /^CREATE TEMP\w* TABLE (?:IF NOT EXISTS )?(\w+)/.exec(statement)?.[1];
    if (made) temporary.add(made);
    if (temporary.has(/^(?:DROP TABLE(?: IF EXISTS)?|TRUNCATE(?: TABLE)?|DELETE FROM) (\w+)$/.exec(statement)?.[1]))
      continue;

    const loss = lossOf(statement);
    // MySQL commits a change of the schema at once.
    if (loss && (!inTransaction || (dialect === "mysql" && !loss.includes("WHERE")))) return loss;
    uncommitted ??= loss;
  }
  return uncommitted;
}

/** A script without its comments, the text of its literals and quoted names, and the client's own commands. */
function codeOf(script: string, dialect: SqlDialect): string {
  const pieces =
    dialect === "mysql"
      ? /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|`[^`]*`|(?:--(?=\s)|#)[^\n]*|\/\*!\d*|\/\*.*?(?:\*\/|$)|\\[gG]/gs
      : /\b[eE]'(?:[^'\\]|\\.)*'|'[^']*'|"[^"]*"|`[^`]*`|--[^\n]*|\/\*.*?(?:\*\/|$)|(\$\w*\$).*?(?:\1|$)|(?:\\|(?<![^\n])\.)[a-z][^\n]*|\n(?:GO|go)\b/gs;
  // Text that a script builds and then runs counts as code.
  const runsText = /\\gexec|\bEXEC(?:UTE)?(?:\s+IMMEDIATE|\s+format)?\s*\(?\s*N?'|\bsp_(?:executesql|msforeach)/i.test(
    script,
  );
  const names = new Map<string, string>();
  return script.replace(pieces, (piece: string, tag: unknown, at: number) => {
    if (/^(?:--|#|\/\*)/.test(piece)) return " ";
    if (/^[\\.\n]/.test(piece)) return ";";
    if (piece[0] === "$" && typeof tag === "string") {
      const isRun = /\bDO\s+(?:LANGUAGE\s+\w+\s+)?$/i.test(script.slice(Math.max(at - 40, 0), at));
      if (isRun) return `;${codeOf(piece.slice(tag.length, -tag.length), dialect)};`;
    }
    if (runsText && /^'\s*(?:DROP|TRUNCATE|DELETE)\s/i.test(piece)) return `;${piece.slice(1, -1)} _;`;
    if (piece === "'%'") return " ANYTHING ";
    // Equal texts get equal names, so that `'a' = 'a'` is seen to be always true.
    if (!names.has(piece)) names.set(piece, ` _${names.size} `);
    return names.get(piece) as string;
  });
}

function lossOf(statement: string): string | undefined {
  if (/^(?:GRANT|REVOKE|DENY|SHOW|HELP|PREPARE)\b|^EXPLAIN\b(?!.{0,40}\bANALY[SZ]E\b)/.test(statement))
    return undefined;
  if (/^CREATE (?:\S+ ){0,4}?(?:TRIGGER|FUNCTION|PROCEDURE|RULE|POLICY|EVENT)\b/.test(statement)) return undefined;
  if (/^ALTER .*\bDROP (?!DEFAULT\b|NOT NULL|IDENTITY\b|EXPRESSION\b)/.test(statement)) return "ALTER … DROP";
  const whole =
    /(?:^|\b(?:BEGIN|THEN|ELSE|LOOP|NULL) |\) )(DROP (?!TEMPORARY|PREPARE|DEFAULT|NOT )[A-Z]+|TRUNCATE(?= [^(]))|\b(DROP (?:TABLE|DATABASE|SCHEMA)|TRUNCATE (?:TABLE|PARTITION))\b|^(CREATE OR REPLACE (?:TABLE|DATABASE|SCHEMA))\b/;
  const found = whole.exec(statement);
  if (found) return found[1] ?? found[2] ?? found[3];

  const rows =
    /(?:^|[()] ?|\b(?:BEGIN|THEN|ELSE|LOOP|ANALY[SZ]E|VERBOSE) |^ALTER TABLE \S+ )(DELETE|UPDATE(?! FROM\b)) (?!SET\b)/g;
  for (const { 0: start, 1: verb, index } of statement.matchAll(rows)) {
    if (statement.startsWith("MERGE ")) break;
    const condition = conditionOf(statement.slice(index + start.length));
    if (condition === undefined || alwaysHolds(condition)) return `${verb} without a WHERE that picks rows`;
  }
  return undefined;
}

/** What follows a statement's own WHERE. That of a subquery does not count. */
function conditionOf(rest: string): string | undefined {
  let depth = 0;
  let start: number | undefined;
  for (const { 0: token, index } of rest.matchAll(/[()]|\b(?:WHERE|RETURNING|ORDER BY|LIMIT)\b/g)) {
    if (token === "(") depth++;
    else if (token === ")" && depth > 0) depth--;
    else if (depth === 0 && token === "WHERE") start = index + token.length;
    else if (depth === 0) return start === undefined ? undefined : rest.slice(start, index);
  }
  return start === undefined ? undefined : rest.slice(start);
}

function alwaysHolds(condition: string): boolean {
  const holds = (test: string) =>
    /^(?:TRUE|NOT FALSE|[1-9]\d*|([\w.]+) ?= ?\1|1 ?(?:>|<>|!=) ?0|\S+ I?LIKE ANYTHING|ID (?:IS NOT NULL|>=? ?0))$/.test(
      test.trim(),
    );
  // `a AND (b OR TRUE)` still picks rows, so only simple groups are opened.
  const flat = condition.replaceAll(/\(([^()]*)\)/g, (_, group: string) => (alwaysHolds(group) ? " TRUE " : " _ "));
  return flat.split(/\bOR\b/).some((either) => either.split(/\bAND\b/).every(holds));
}
