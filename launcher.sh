#!/bin/sh
# Usage: /bin/sh launcher.sh BUNDLE [NAME]
#
# zot neither restarts an extension nor says that it died, and an agent that ends a dev server with `pkill node` would
# end every guard. So this script runs BUNDLE with Node, and runs it again on the same pipes when it dies.
# Keep the word "node" out of both arguments and out of this script's path, or `pkill -f node` finds it too.

trap '' TERM INT HUP

bundle=$1
extension_name=${2:-zot-cluade-hooks}

# zot's PATH may hold nothing but Node.
system() {
  PATH=/usr/bin:/bin:$PATH command "$@"
}

# zot does not wrap a note, so the text has short lines, with \n between them.
say_unguarded() {
  printf '{"type":"notify","level":"error","message":"No guard is running, and no other hook.\\n%s"%s}\n' "$1" "$2"
}

# Completes the handshake in Node's place, and tells the user why until zot leaves. It intercepts nothing, so zot
# never waits for it.
stand_in() {
  printf '{"type":"hello","name":"%s","version":"0","capabilities":["events"]}\n' "$extension_name"
  reminded=
  while IFS= read -r frame; do
    case $frame in
      *'"hello_ack"'*)
        printf '%s\n' '{"type":"subscribe","events":["session_start","turn_start"]}' '{"type":"ready"}'
        say_unguarded "$1" ',"startup":true'
        ;;
      # An older zot, which gives no session id, drops the notes that come before its interface exists.
      *'"session_start"'*'"session_id"'* | *'"session_id"'*'"session_start"'*) ;;
      *'"session_start"'*)
        [ -z "$reminded" ] || continue
        reminded=yes
        { system sleep 1 && say_unguarded "$1"; } &
        ;;
      *'"step":1'[,\}]*) say_unguarded "$1" ;;
      *'"type":"shutdown"'*)
        echo '{"type":"shutdown_ack"}'
        break
        ;;
    esac
  done
  exit 0
}

# Descriptors 6 to 9 are files in which Node keeps what its successor must know. They hold secrets, so they lose their
# names at once, and the system frees them however we end.
open_state() {
  for place in /dev/shm "${TMPDIR:-/tmp}" /tmp "$HOME"; do
    stem=$place/zot-hooks-$$
    set -- "$stem.a" "$stem.b" "$stem.c" "$stem.d"
    if [ ! -d "$place" ] || [ -e "$1" ] || [ -e "$2" ] || [ -e "$3" ] || [ -e "$4" ]; then continue; fi
    if (umask 077 && set -C && echo >"$1" && echo >"$2" && echo >"$3" && echo >"$4") 2>/dev/null; then
      exec 6<>"$1" 7<>"$2" 8<>"$3" 9<>"$4"
      system rm -f -- "$@" &
      return 0
    fi
    system rm -f -- "$@" 2>/dev/null
  done
  return 1
}

# Node first writes to its state just after it has sent hello.
has_said_hello() {
  { read -r record <&8 && [ -n "$record" ]; } || { read -r record <&9 && [ -n "$record" ]; }
}

# src/runtime/restart/launch.ts reads the last argument. Each of V8's threads takes memory, which slows every fork.
run() {
  command node --v8-pool-size=1 "$bundle" "--launcher=$$,$PPID,$1,$ending"
}

major=$(command node --version </dev/null) || major=
major=${major#v}
major=${major%%.*}
case $major in
  '' | *[!0-9]*) stand_in 'Node was not found on PATH, or does not start.\nInstall Node 20 or newer, then restart zot.' ;;
  ? | 1?) stand_in "Node $major is too old.\\nInstall Node 20 or newer, then restart zot." ;;
esac

advice="Its log: zot ext logs $extension_name\\nTo start it again: /reload-ext"
ending=

if ! open_state; then
  run once && exit 0
  echo
  say_unguarded "The extension died, and with no writable temporary\\ndirectory it cannot be restarted.\\n$advice"
  exit 1
fi

# From here on, the arguments are the times of the latest deaths.
set --
while :; do
  run serve && exit 0
  ending=$?
  now=$(system date +%s) || now=0
  set -- "$@" "$now"
  while [ $((now - $1)) -ge 60 ]; do shift; done
  [ $# -lt 5 ] || break
done

cause="The extension died five times in a minute.\\n$advice"
has_said_hello || stand_in "$cause"
# A last run answers what is open and removes what the others left. If it fails too, it may leave half a line.
run clean-up || echo
if [ "$ending" -gt 128 ]; then
  say_unguarded "$cause"
else
  # Nobody killed it, so it may be unable to start at all, and then this is too early for zot's interface.
  say_unguarded "$cause" ',"startup":true'
  { system sleep 2 && say_unguarded "$cause"; } &
fi
exit 1
