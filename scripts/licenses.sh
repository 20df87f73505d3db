#!/usr/bin/env bash
# Writes the licences of Go, of the fonts and of every module in any system's binary. It fails if a module has none.
# Usage: scripts/licenses.sh FILE
set -euo pipefail
shopt -s nullglob
exec >"${1:?Usage: scripts/licenses.sh FILE}"
cd "$(dirname "$0")/.."

show() {
  printf '\n======== %s ========\n\n' "$1"
  cat "$2"
}

echo "Wordbot's binary holds the works below. The source of each module is at https://pkg.go.dev/MODULE@VERSION."
show Go "$(go env GOROOT)/LICENSE"
show "The Go fonts" "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"

# A package may have a licence of its own, in any folder from its own up to its module's.
for system in linux darwin windows; do
  CGO_ENABLED=0 GOOS=$system go list -deps \
    -f '{{if and .Module (not .Module.Main)}}{{.Module.Path}}@{{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}' ./cmd/wordbot
done | while IFS='|' read -r module root folder; do
  found=
  while [[ $folder == "$root"* ]]; do
    for file in "$folder"/{*LICEN[CS]E*,[Ll]icen[cs]e*,COPYING*,NOTICE*,PATENTS*}; do
      if [[ -f $file && $file != *.go ]]; then
        found=1
        echo "$module${file#"$root"}|$file"
      fi
    done
    folder=${folder%/*}
  done
  if [[ -z $found ]]; then
    echo "$module has no licence file" >&2
    exit 1
  fi
done | sort -u | while IFS='|' read -r name file; do show "$name" "$file"; done
