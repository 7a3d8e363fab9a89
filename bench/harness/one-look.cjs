// Takes one look in a fresh process, and prints what that added: loading the code as the hook path does, and running it.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const [bundle, name, id, keep] = process.argv.slice(2);
const cache = `${bundle}.${process.version}.${name}.v8`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const start = process.hrtime.bigint();
const script = new Script(`(function (exports, require, __filename) {${readFileSync(bundle, "latin1")}\n})`, {
  cachedData,
});
const looks = {};
script.runInThisContext()(looks, require, bundle);
const watch = { dir: process.cwd(), keep: keep === "true", patterns: [".env", ".env.*", "*.pem", "*.key", "id_rsa"] };
void looks[name](watch, { session: "bench", id, turn: "turn" }).then((record) => {
  const ms = Number(process.hrtime.bigint() - start) / 1e6;
  writeFileSync(1, JSON.stringify({ ms, changed: record?.files.length ?? 0 }));
  if (!cachedData) writeFileSync(cache, script.createCachedData());
});
