#!/bin/sh
# The database stays even after a purge. So do the settings, which hold the key to its tokens.
set -e

if [ -d /run/systemd/system ]; then systemctl daemon-reload || true; fi

case $1 in
purge | 0)
  rmdir /var/lib/wordbot 2>/dev/null || true
  for kept in /var/lib/wordbot /etc/wordbot.env; do
    if [ -e "$kept" ]; then echo "$kept is kept. Delete it if you no longer need it."; fi
  done
  ;;
esac
