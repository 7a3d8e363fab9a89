import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";

/** An empty npm registry on loopback. It has no uplink, so no `@kit` package can come from anywhere else. */
export async function startRegistry(folder: string) {
  const server: Server = await runServer({
    configPath: join(folder, "config.yaml"),
    storage: join(folder, "storage"),
    uplinks: {},
    packages: { "@kit/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "fatal" },
  } as never);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
