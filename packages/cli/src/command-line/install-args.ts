import { CLIENT_CHOICES, CLIENTS_IN_ALL } from "@kit/install";
import type { StringArgDef } from "citty";

/** A flag that `chooseClients` reads. It is apart from the other flags so that only these commands load @kit/install. */
export function clients(description: string): StringArgDef & { type: "string" } {
  return {
    type: "string",
    valueHint: CLIENT_CHOICES,
    description: `${description}. A list takes commas; all is ${CLIENTS_IN_ALL}`,
  };
}
