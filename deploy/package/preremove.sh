#!/bin/sh
# dpkg says "remove" and rpm says 0 when this is no upgrade.
set -e

case $1 in
remove | 0)
  if [ -d /run/systemd/system ]; then systemctl disable --now wordbot.service || true; fi
  ;;
esac
