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
  trap kit_silence= URG
  { kit_exchange; } 4>>"$kit_calls/$$.in" 5<"$kit_calls/$$.in" 7<>"$kit_calls/$$.out" 6<>"$kit_calls/$$.talk"
  kit_stop_listening
}
kit_exchange() {
  # Once the server has answered, the files have no names, so nothing in them can outlast the call.
  kit_listen && [ "$kit_word" = g ] || return
  { printf '%s\0' "$kit_client" "$kit_event" "$kit_project" "$PWD" "$PPID" && kit_variables; } >&6 || return
  cat >&4 && printf '\0' >&6 && kit_listen || { kit_word=; printf x >&6; }
  kit_stop_listening
  case $kit_word in
    s) exit 0 ;;
    l) IFS= read -r kit_reply <&7 && { printf '%s\n' "$kit_reply" >&3; exit; } ;;
    r) exec cat <&7 >&3 ;;
  esac
  exec <&5
}
kit_variables() {
  [ -n "$ZSH_VERSION" ] || { export -p; return; }
  # zsh's own list cannot always be read back.
  emulate -L zsh && zmodload zsh/parameter && eval '${ZSH_VARIABLES}'
}
# Wakes the server and waits for its next letter. Fails if the server is gone, or gives no sign for four seconds.
kit_listen() {
  kit_silence=
  kill -s URG "$kit_server" || return
  until read -r kit_word <&6; [ -n "$kit_word" ]; do
    [ -n "$kit_timer" ] || { sleep 1 >/dev/null 3>&- & kit_timer=$!; continue; }
    # The server's signal cuts this short.
    wait "$kit_timer"
    kill -0 "$kit_timer" && continue
    kit_timer= kit_silence=$kit_silence.
    kill -s URG "$kit_server" || return
    [ "$kit_silence" != .... ] || { true >"$kit_calls/silent"; return 1; }
  done
}
kit_stop_listening() {
  trap - URG
  [ -z "$kit_timer" ] || { kill -9 "$kit_timer"; wait "$kit_timer"; kit_timer=; }
}
kit_marker="${residentMarker("$kit_project")}"
if [ -f "$kit_marker" ] && [ -z "$KIT_DEBUG" ]; then kit_resident "$kit_marker" 2>/dev/null; fi`;
