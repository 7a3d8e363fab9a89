// The program that refreshMcpTypes starts.
import type { RefreshOptions } from "./refresh.ts";
import { syncMcpTypes } from "./sync.ts";

await syncMcpTypes({ ...(JSON.parse(process.argv[2] ?? "{}") as RefreshOptions), unattended: true });
