import { SETTINGS } from "@kit/clients/settings";
import { TIMEKEEPER_VARIABLE } from "@kit/runtime/engine";

/** Set only by a client that goes ahead when a hook times out, whichever client's entry it runs. */
const VARIABLES = SETTINGS.flatMap(({ client: { passesAfterTimeout, projectDirVariable } }) =>
  passesAfterTimeout && projectDirVariable ? `$${projectDirVariable}` : [],
).join("");

/**
 * Defines `kit_watch`, which runs a command and exits, or does nothing if the client needs no such care. It spares kit
 * the thread that would keep its deadline, and also answers for a kit that crashes. See @kit/runtime's deadline.ts.
 */
export const TIMEKEEPER: string = String.raw`# Some clients go ahead after a hook's crash or timeout. For those, bash stays, and holds the action if kit never answers.
kit_watch() {
  [ -n "$BASH_VERSION" ] && [ -n "$kit_client" ] && [ -n "${VARIABLES}" ] || return
  ${TIMEKEEPER_VARIABLE}=4 "$@" 4>&1 1>&2 | kit_keep_time && exit 0
  exit "$PIPESTATUS"
}
kit_keep_time() {
  read -r kit_pid kit_seconds kit_reply || return
  SECONDS=0
  if read -r -t "$kit_seconds"; then read -r -t "$((kit_seconds - SECONDS + 1))"; else printf '%s\n' "$kit_reply" >&3; fi
  kill -9 "$kit_pid" 2>/dev/null || :
}`;
