#!/bin/sh
# Runs the Windows program WINE_PROGRAM in the machine WINE_MACHINE, from the folder WINE_FOLDER of its drive C.
# Wine cannot take the sockets that Node gives a child for its streams, hence the files.
exec nsenter --target "$WINE_MACHINE" --net --mount --pid --root --wd sh -c '
  streams=$(mktemp -d) && cat >"$streams/in" && cd "/prefix/drive_c/$WINE_FOLDER" || exit
  wine "$WINE_PROGRAM" "$@" <"$streams/in" >"$streams/out" 2>"$streams/err"
  status=$?
  cat "$streams/out"
  cat "$streams/err" >&2
  exit $status' sh "$@"
