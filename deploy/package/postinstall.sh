#!/bin/sh
# Makes the service's user and folder. A first install starts nothing, since there are no tokens yet.
set -e

getent passwd wordbot >/dev/null || useradd --system --user-group --home-dir /var/lib/wordbot --shell /usr/sbin/nologin wordbot
[ -d /var/lib/wordbot ] || install -d -m 700 -o wordbot -g wordbot /var/lib/wordbot

if [ -d /run/systemd/system ]; then
  systemctl daemon-reload || true
  systemctl try-restart wordbot.service || true
fi
[ -e /etc/wordbot.env ] || echo "To connect Wordbot and start it, run: sudo wordbot setup"
