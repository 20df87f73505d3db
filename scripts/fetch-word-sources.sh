#!/usr/bin/env bash
# Fetches what the lists other than English are built from. See docs/contributor/languages.md.
# Needs Debian 12's apt-get and dpkg-deb, npm and micromamba.
set -euo pipefail

mkdir -p "${1:?usage: $0 FOLDER}"
cd "$1"

for package in hunspell-fr-comprehensive=1:7.0-1 hunspell-nl=2:2.20.19-2 wdutch=1:2.20.19-2 \
  dict-freedict-deu-{fra,pol,rus,spa,swe}=2022.12.07-2 \
  dict-freedict-ita-{bul,ell,fin,ind,jpn,lit,nor,pol,por,rus,spa,swe,tur}=2022.12.07-2; do
  name=${package%=*}
  apt-get download "$package"
  dpkg-deb --extract "$name"_*.deb "$name"
  rm "$name"_*.deb
done

for package in dictionary-{es,pt}@4.0.0 an-array-of-spanish-words@2.0.0 {german,italian}-{words,verbs,adjectives}-dict@3.4.0 \
  all-the-german-words@1.1.0; do
  name=${package%@*}
  archive=$(npm pack --silent "$package")
  mkdir -p "$name"
  tar --warning=no-unknown-keyword -xzf "$archive" -C "$name" --strip-components 1
  rm "$archive"
done

# The built-in meanings read every dictionary in this folder. All are under CC BY-SA 3.0, which some of FreeDict's others are not.
for package in wordnet-base=1:3.0-37 dict-freedict-{deu-{fra,pol,rus,spa,swe},fra-{deu,ita,pol,por,rus,spa,swe},ita-{bul,fin,jpn,pol,por,rus,spa,swe,tur},nld-{ita,pol,por,rus,spa,swe},por-{fra,spa}}=2022.12.07-2; do
  name=${package%=*}
  apt-get download "$package"
  dpkg-deb --extract "$name"_*.deb meanings
  rm "$name"_*.deb
done

micromamba create --yes --quiet --no-deps --prefix "$PWD/conda" --override-channels --channel conda-forge wordfreq=3.1.1
mkdir -p wordfreq
cp "$(find conda -type d -path '*/wordfreq/data')"/large_{de,en,es,fr,it,nl,pt}.msgpack.gz wordfreq/
rm -r conda
