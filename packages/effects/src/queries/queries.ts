import { existsSync } from "node:fs";
import { list } from "../shell/arguments.ts";
import { matchesCommand } from "../shell/match.ts";
import type { ShellCommand } from "../shell/types.ts";
import { queryTexts } from "./query-text.ts";
import { type SqlDialect, sqlLoss } from "./sql.ts";

type Judge = (command: ShellCommand, line: readonly ShellCommand[]) => string | undefined;

/** Each language's judge, and its clients between spaces. */
const CLIENTS: [Judge, string][] = [
  [
    sql,
    " psql pgcli usql sqlcmd sqlplus snowsql clickhouse clickhouse-client cqlsh trino presto beeline spark-sql ysqlsh ",
  ],
  [mysql, " mysql mariadb mycli mysqlsh "],
  [embedded, " sqlite3 sqlite litecli duckdb "],
  [
    subcommand,
    " cockroach bq wrangler turso heroku prisma supabase snow influx aws gcloud wp rails manage.py sqlite-utils ",
  ],
  [mongo, " mongosh mongo "],
  [redis, " redis-cli valkey-cli keydb-cli "],
  [cypher, " cypher-shell "],
  [http, " curl wget http https xh "],
];

const DROPPING_DUMPS = ["pg_dump|pg_dumpall -c|--clean", "mysqldump !-t|--no-create-info|--skip-add-drop-table"];

/** The subcommands with which other programs run SQL. */
const RUNS_SQL =
  "sql|query|psql|pg:psql|dbconsole|dbshell|db, d1 execute, rds-data|redshift-data *execute-statement, athena start-query-execution, spanner databases execute-sql|ddl, sql connect";

/**
 * What a command tells a database or a service's API to destroy, as words such as `DROP TABLE`. `line` is every command
 * of its line, since one of them may write the script that it runs.
 */
export function queryLoss(command: ShellCommand, line: readonly ShellCommand[] = []): string | undefined {
  return CLIENTS.find(([, programs]) => programs.includes(` ${command.program} `))?.[0](command, line);
}

function sql(
  command: ShellCommand,
  line: readonly ShellCommand[],
  dialect: SqlDialect = "standard",
): string | undefined {
  if (command.input.some((one) => DROPPING_DUMPS.some((dump) => matchesCommand(one, dump))))
    return "the DROPs of a dump";
  // What one query prints for another to run is like the text that psql's `\gexec` runs.
  const built = command.input.flatMap((one) => (one.program === command.program ? queryTexts(one, line) : []));
  return sqlLoss([...queryTexts(command, line), ...built.map((text) => `${text}\n\\gexec`)], dialect);
}

function mysql(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  return sql(command, line, "mysql");
}

/** A database in memory, a new temporary one, or one opened read-only has nothing to lose. */
function embedded(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const { args } = command;
  const isValue = (at: number) => /^--?(?:cmd|init|separator|nullvalue|newline|[csf])$/.test(args[at - 1] ?? "");
  const file = args.find((arg, at) => arg[0] !== "-" && !isValue(at));
  const texts = queryTexts(command, line);
  const isScratch =
    !file ||
    /:memory:|mode=(?:memory|ro)\b|X{6}/.test(file) ||
    (file.startsWith("/tmp/") && !existsSync(file)) ||
    args.some((arg) => /^--?readonly$/.test(arg));
  return isScratch && !texts.some((text) => /\battach\s|^\s*\.open\s/im.test(text))
    ? undefined
    : sqlLoss(texts, "standard");
}

function subcommand(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const runsSql =
    command.program === "influx" ||
    RUNS_SQL.split(", ").some((words) => matchesCommand(command, `${command.program} ${words}`));
  return runsSql ? sql(command, line) : undefined;
}

function mongo(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const code = queryTexts(command, line).map(withoutLiterals).join("\n").replaceAll(/\s+/g, "");
  const found =
    /\.(drop(?:Database|Collection|Index|Indexes|User|AllUsers|AllRoles)?)\(|\.(deleteMany|remove|updateMany)\((?:\)|\{\}[,)])|Command\(\{(drop\w*):/.exec(
      code,
    );
  return found ? (found[2] ? `${found[2]}() with no filter` : `${found[1] ?? found[3]}()`) : undefined;
}

function cypher(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const code = queryTexts(command, line).map(withoutLiterals).join(";");
  const found = /\bDROP\s+DATABASE\b|\bMATCH\b(?:(?!\bWHERE\b)[^;{]){0,500}\bDELETE\b/i.exec(code)?.[0];
  return found && (/^drop/i.test(found) ? "DROP DATABASE" : "DELETE with no filter");
}

function withoutLiterals(code: string): string {
  return code.replaceAll(/'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (piece) =>
    piece[0] === "/" ? "" : '""',
  );
}

function redis(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const words = command.operands(
    list("-h -p -s -a -u -n -r -i -d -t --user --pass --cacert --cert --key --sni --pattern"),
  );
  const given = words.slice(command.args.includes("--cluster") ? 2 : 0).map(({ text }) => text);
  const text = given.length > 0 ? given.join(" ") : queryTexts(command, line).join("\n");
  const flush = /^\s*(flushall|flushdb)\b|^eval .*\bcall\(\W*(flushall|flushdb)/im.exec(text);
  if (flush) return (flush[1] ?? flush[2])?.toUpperCase();
  const listsKeys = (one: ShellCommand) =>
    one.program === command.program && one.args.some((arg) => /^(?:keys|--scan)$/i.test(arg));
  const sweeps = /^(?:del|unlink)\b/i.test(text)
    ? (command.wrappers.includes("xargs") || words.some(({ known }) => !known)) && line.some(listsKeys)
    : /^eval /i.test(text) && /\(\W*(?:del|unlink)\b/i.test(text) && /\(\W*(?:keys|scan)['"]/i.test(text);
  return sweeps ? "DEL on every key that matches" : undefined;
}

/** Only addresses that are known to be a data store's or a host's count: the project's own API is tested this way too. */
function http(command: ShellCommand, line: readonly ShellCommand[]): string | undefined {
  const valued = list(
    "-X -H -d -u -o -a --request --method --header --user --data --data-raw --data-binary --json --output",
  );
  const flags = command.parse(valued);
  const operands = flags.operands.map(({ text }) => text);
  const addressed = (address: RegExp) => operands.find((text) => address.test(text));
  if (addressed(/:8123\b|clickhouse/i)) return sql(command, line);
  const method = flags.values("-X", "--request", "--method")[0]?.text ?? operands[0];
  if (addressed(/\/_delete_by_query/) && /match_all|[?&]q=\*/.test([...command.args, command.stdin()?.text].join()))
    return "a delete by query that matches everything";
  if (method?.toUpperCase() !== "DELETE") return undefined;
  const index = addressed(/:92(?:00|43)\b|^(?:\w+:\/\/)?[^/]*(?:elastic|opensearch|\bes[._])|\/_all\b/i);
  if (index) return /\/_(?:doc\/|search|pit|async_search)/.test(index) ? undefined : "DELETE on a search index";
  const hosts =
    /\bapi\.(?:github|cloudflare|digitalocean|heroku|vercel|netlify|supabase|render|linode)\.com\/|\bapi\.(?:hetzner\.cloud|machines\.dev)\/|gitlab[^/]*\/api\/v4\/|\.googleapis\.com\/|management\.azure\.com\/|\.firebaseio\.com\/|:5984\/[^/]+\/?$|:6333\/collections\//;
  return addressed(hosts) && "DELETE on a service's API";
}
