#!/usr/bin/env bash
# Builds the archives, the deb and rpm packages and their checksums into dist/, or into $DIST. It publishes nothing.
# Usage: scripts/release.sh VERSION [OS/ARCH...]
# It needs only Go, which builds GoReleaser unless $GORELEASER names a copy.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1-}
if [[ ! $version =~ ^v[0-9][0-9A-Za-z.+-]*$ ]]; then
  echo "Usage: scripts/release.sh VERSION [OS/ARCH...], with a version such as v1.0.0" >&2
  exit 2
fi
shift

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# GoReleaser has no flag for its targets or its folder, so it gets a copy of its settings.
targets=$(IFS=, && echo "$*" | tr / _)
{
  sed "${targets:+s/targets: .*/targets: [$targets]/}" .goreleaser.yaml
  echo "dist: $stage/dist"
} >"$stage/goreleaser.yaml"

goreleaser=(go run github.com/goreleaser/goreleaser/v2@v2.17.0)
if [[ -n ${GORELEASER-} ]]; then goreleaser=("$GORELEASER"); fi
goreleaser+=(release --snapshot --config "$stage/goreleaser.yaml")
if [[ -n $targets && $targets != *linux* ]]; then goreleaser+=(--skip=nfpm); fi
WORDBOT_VERSION=${version#v} "${goreleaser[@]}"

mkdir -p "${DIST:=dist}"
while read -r _ file; do cp "$stage/dist/$file" "$DIST/"; done <"$stage/dist/SHA256SUMS"
tee "$DIST/SHA256SUMS" <"$stage/dist/SHA256SUMS"
