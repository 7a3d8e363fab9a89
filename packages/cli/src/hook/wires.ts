// The wires of the clients that no launcher is started for, so that they need no engine each.
export { getClient } from "@kit/clients";
