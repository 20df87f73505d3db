#!/usr/bin/env bash
# Builds static release archives and their checksums into dist/, or into $DIST.
# Usage: scripts/release.sh VERSION [OS/ARCH...]      It needs Go, tar and zip.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1-}
if [[ ! $version =~ ^v[0-9][0-9A-Za-z.+-]*$ ]]; then
  echo "Usage: scripts/release.sh VERSION [OS/ARCH...], with a version such as v1.0.0" >&2
  exit 2
fi
shift
(($#)) || set -- {linux,darwin,windows}/{amd64,arm64}

mkdir -p "${DIST:=dist}"
dist=$(cd "$DIST" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# The licences of Go and of the modules in a binary ask to go along with it.
third_party_licences() {
  local module folder file
  {
    echo "Go $(go env GOROOT)"
    go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/wordbot | sort -u
    echo "Go-fonts $(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs"
  } | while read -r module folder; do
    for file in "$folder"/{LICEN[CS]E*,COPYING*,NOTICE*,README}; do
      if [[ -f $file ]]; then
        printf '\n======== %s: %s ========\n\n' "$module" "${file##*/}"
        cat "$file"
      fi
    done
  done
}

archives=()
for target; do
  export CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/}
  name=wordbot_${version}_${GOOS}_$GOARCH
  echo "Building $name"
  mkdir "$stage/$name"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/wordbot
  cp -R LICENSE solver/lexicon/english/SCOWL-NOTICE solver/lexicon/lists/*-NOTICE README.md .env.example docs deploy "$stage/$name/"
  third_party_licences >"$stage/$name/THIRD-PARTY-LICENSES"

  if [[ $GOOS == windows ]]; then
    archives+=("$name.zip")
    rm -f "$dist/$name.zip"
    (cd "$stage" && zip -qrX "$dist/$name.zip" "$name")
  else
    archives+=("$name.tar.gz")
    tar -C "$stage" -czf "$dist/$name.tar.gz" "$name"
  fi
done

cd "$dist"
if command -v sha256sum >/dev/null; then sha256sum "${archives[@]}"; else shasum -a 256 "${archives[@]}"; fi >SHA256SUMS
cat SHA256SUMS
