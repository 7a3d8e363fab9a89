import { RESIDENT_FOLDER_PREFIX, residentMarker } from "@kit/shared";

const ZSH_VARIABLES =
  'for kit_name in ${(k)parameters[(R)*export*]}; do print -r "export $kit_name=${(qq)${(P)kit_name}}"; done';

/**
 * The part of a project's launcher that hands the event to this session's resident server. It exits once it has printed
 * the reply, and otherwise leaves the whole payload on stdin. The exchange is described in @kit/bridge's call.ts.
 */
export const RESIDENT_CALL: string = String.raw`# Resident mode: this session's server answers, if it can, and no Node starts.
kit_resident() {
  [ -z "$ZSH_VERSION" ] || emulate -L sh
  read -r kit_user <"$1"
  case $kit_user in "" | *[!0-9]*) return ;; esac
  [ -O "/tmp/kit-$kit_user" ] && [ ! -h "/tmp/kit-$kit_user" ] || return
  kit_calls= kit_timer=
  for kit_dir in "/tmp/kit-$kit_user/${RESIDENT_FOLDER_PREFIX}".*".$PPID."*; do
    kit_pid=${"${kit_dir#*.}"}
    kit_pid=${"${kit_pid%%.*}"}
    [ -O "$kit_dir" ] && [ "$kit_dir/project" -ef "$kit_project" ] && kill -0 "$kit_pid" || continue
    # Two servers of one client cannot be told apart.
    [ -z "$kit_calls" ] || return
    kit_calls=$kit_dir kit_server=$kit_pid
  done
  [ -n "$kit_calls" ] || return
  # A call has waited for this server in vain, and it has not stirred since.
  [ ! -e "$kit_calls/silent" ] || { kill -s URG "$kit_server"; return; }
  { kit_exchange; } 4>>"$kit_calls/$$.in" 5<"$kit_calls/$$.in" 7<>"$kit_calls/$$.out" 6<>"$kit_calls/$$.talk"
}
kit_exchange() {
  kill -s URG "$kit_server" || return
  # Meanwhile a worker takes the files' names away, so that nothing in them outlasts the call.
  kit_word=
  cat >&4 && trap kit_silence= URG && kit_listen
  case $kit_word in
    g*) kit_ask || { kit_word=; printf x >&6; } ;;
    *) rm -f "$kit_calls/$$.talk" "$kit_calls/$$.in" "$kit_calls/$$.out" ;;
  esac
  trap - URG
  [ -z "$kit_timer" ] || { kill -9 "$kit_timer"; wait "$kit_timer"; }
  case $kit_word in
    s) exit 0 ;;
    l*) printf '%s\n' "${"${kit_word#l}"}" >&3; exit ;;
    r) exec cat <&6 >&3 ;;
  esac
  exec <&5
}
kit_ask() {
  { printf '%s\0' "$kit_event" "$kit_client" "$kit_project" "$PWD" "$PPID" && kit_variables && printf '\0'; } >&6 &&
    kill -s URG "${"${kit_word#g}"}" || return
  # Most answers come before the worker lets go of this pipe, and need no timer. With 8 open, opening 9 cannot block.
  # The server's signal cuts the wait short, except in the shells that can limit it.
  { exec 8<&-; read -r ${"${BASH_VERSION:+-t1}${ZSH_VERSION:+-t1}"} kit_word <&9; } 8<>"$kit_calls/busy" 9<"$kit_calls/busy"
  kit_listen
}
kit_variables() {
  [ -n "$ZSH_VERSION" ] || { export -p; return; }
  # zsh's own list cannot always be read back.
  emulate -L zsh && zmodload zsh/parameter && eval '${ZSH_VARIABLES}'
}
# Waits for the next line. Fails if the server is gone, or gives no sign for four seconds.
kit_listen() {
  kit_silence=
  until IFS= read -r kit_word <&7; do
    [ -n "$kit_timer" ] || { sleep 1 >/dev/null 3>&- & kit_timer=$!; continue; }
    # The server's signal cuts this short.
    wait "$kit_timer"
    kill -0 "$kit_timer" && continue
    kit_timer= kit_silence=$kit_silence.
    kill -s URG "$kit_server" || return
    [ "$kit_silence" != .... ] || { true >"$kit_calls/silent"; return 1; }
  done
}
kit_marker="${residentMarker("$kit_project")}"
if [ -f "$kit_marker" ] && [ -z "$KIT_DEBUG" ]; then kit_resident "$kit_marker" 2>/dev/null; fi`;
