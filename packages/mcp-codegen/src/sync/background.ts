// The program that refreshMcpTypes starts.
import type { RefreshOptions } from "./refresh.ts";
import { runSync } from "./sync.ts";

await runSync(JSON.parse(process.argv[2] ?? "{}") as RefreshOptions, true);
