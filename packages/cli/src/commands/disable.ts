import { disable } from "@kit/install";
import type { Command } from "../command-line/command.ts";
import { switchCommand } from "./enable.ts";

export default switchCommand("disable", "Switch hooks off for this checkout", disable) as Command;
