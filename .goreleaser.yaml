# scripts/release.sh runs this. Nothing is published.
version: 2
project_name: wordbot

before:
  hooks:
    - scripts/licenses.sh THIRD-PARTY-LICENSES

snapshot:
  version_template: '{{ envOrDefault "WORDBOT_VERSION" (printf "0.0.0-g%s" .ShortCommit) }}'

builds:
  - main: ./cmd/wordbot
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: wordbot_v{{ .Version }}_{{ .Os }}_{{ .Arch }}
    wrap_in_directory: true
    format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - LICENSE
      - THIRD-PARTY-LICENSES
      - {src: solver/lexicon/*/*-NOTICE, strip_parent: true}
      - {src: bot/internal/meaning/data/*-NOTICE, strip_parent: true}
      - README.md
      - CHANGELOG.md
      - .env.example
      - docs
      - deploy/Caddyfile
      - deploy/wordbot.service

nfpms:
  - formats: [deb, rpm]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: '{{ envOrDefault "MAINTAINER" "The Wordbot authors <wordbot@example.invalid>" }}'
    description: |-
      Word puzzles for Discord and Slack
      Solves word ladders and letter grids, posts daily puzzles, and runs games.
    license: MIT
    section: games
    dependencies: [ca-certificates]
    contents:
      - {src: deploy/wordbot.service, dst: /usr/lib/systemd/system/wordbot.service}
      - {src: deploy/Caddyfile, dst: /usr/share/wordbot/Caddyfile}
      # Small systems leave /usr/share/doc out, so the licences are kept elsewhere.
      - {src: LICENSE, dst: /usr/share/licenses/wordbot/}
      - {src: THIRD-PARTY-LICENSES, dst: /usr/share/licenses/wordbot/}
      - {src: solver/lexicon/*/*-NOTICE, dst: /usr/share/licenses/wordbot/}
      - {src: bot/internal/meaning/data/*-NOTICE, dst: /usr/share/licenses/wordbot/}
      - {src: LICENSE, dst: /usr/share/doc/wordbot/copyright, packager: deb}
      - {src: README.md, dst: /usr/share/doc/wordbot/}
      - {src: CHANGELOG.md, dst: /usr/share/doc/wordbot/}
      - {src: .env.example, dst: /usr/share/doc/wordbot/}
      - {src: docs, dst: /usr/share/doc/wordbot/docs, type: tree}
    scripts:
      postinstall: deploy/package/postinstall.sh
      preremove: deploy/package/preremove.sh
      postremove: deploy/package/postremove.sh
    overrides:
      deb:
        dependencies: [ca-certificates, passwd]
        suggests: [wordnet-base, caddy]
      rpm:
        dependencies: [ca-certificates, /usr/sbin/useradd]

checksum:
  name_template: SHA256SUMS

changelog:
  disable: true

release:
  disable: true
