import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

/** As much of JSR as `deno publish` and an import need, on loopback. It keeps the files in `folder`. */
export async function startJsr(folder: string) {
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const path = new URL(request.url ?? "", "http://jsr").pathname;
      const [, name, version] = /^\/api\/scopes\/kit\/packages\/([\w-]+)(?:\/versions\/([\d.]+))?$/.exec(path) ?? [];
      const file = join(folder, path);
      if (name && version && request.method === "POST") {
        store(join(folder, "@kit", name), version, body);
        response.end(JSON.stringify({ id: name, status: "success", error: null }));
      } else if (name && !version) response.end("{}");
      else if (!name && existsSync(file)) response.end(readFileSync(file));
      else response.writeHead(404).end(JSON.stringify({ code: "notFound", message: "Not found" }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => void server.close() };
}

function store(packageDir: string, version: string, tarball: Buffer): void {
  const dir = join(packageDir, version);
  mkdirSync(dir, { recursive: true });
  execFileSync("tar", ["-xzf", "-", "-C", dir], { input: tarball, stdio: "pipe" });
  const files = globSync("**/*", { cwd: dir }).filter((file) => statSync(join(dir, file)).isFile());
  const manifest = Object.fromEntries(
    files.map((file) => {
      const bytes = readFileSync(join(dir, file));
      return [
        `/${file}`,
        { size: bytes.length, checksum: `sha256-${createHash("sha256").update(bytes).digest("hex")}` },
      ];
    }),
  );
  const { exports } = JSON.parse(readFileSync(join(dir, "jsr.json"), "utf8"));
  writeFileSync(`${dir}_meta.json`, JSON.stringify({ manifest, exports }));
  writeFileSync(join(packageDir, "meta.json"), JSON.stringify({ versions: { [version]: {} } }));
}
