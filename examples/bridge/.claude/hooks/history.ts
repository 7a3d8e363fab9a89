import { defineForwarding } from "@kit/bridge";

// Passes each event to the server that attached under this name.
export default defineForwarding({ name: "history", serverName: "history" });
