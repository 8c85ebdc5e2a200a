#!/usr/bin/env bash
# Puts the sources of the other languages' models into a folder, as plain lists: `bash fetch.sh FOLDER`.
# It needs npm, micromamba, and Tesseract's tools (Debian's tesseract-ocr).
set -euo pipefail
mkdir -p "$1/work" && cd "$1/work"
micromamba create -y -q -p "$PWD/python" -c conda-forge wordfreq=3.1.1
# Version 49 ships the terms of a different work, in place of the Unicode licence.
tar xzf "$(npm pack --silent cldr-annotations-full@48.2.0)"

# Each language's code, and then Tesseract's. Its Russian data is not to be had from npm.
for names in es:spa fr:fra de:deu it:ita pt:por pl:pol tr:tur ru: el:ell nl:nld sv:swe da:dan nb:nor fi:fin cs:ces \
  ro:ron hu:hun uk:ukr la:lat; do
  code=${names%:*} long=${names#*:}
  if [ "$code" != la ]; then
    cp "package/annotations/${code/nb/no}/annotations.json" "../$code.things.json"
    python/bin/python -X utf8 - "$code" >"../$code.words.tsv" <<'PYTHON'
import itertools, sys, wordfreq
for word, share in itertools.islice(wordfreq.get_frequency_dict(sys.argv[1]).items(), 200_000):
    print(word, share, sep='\t')
PYTHON
  fi
  if [ -n "$long" ]; then
    tar xzOf "$(npm pack --silent "@tesseract.js-data/$long@1.0.0")" "package/4.0.0/$long.traineddata.gz" | gunzip >data
    combine_tessdata -u data part. >/dev/null
    dawg2wordlist part.unicharset part.bigram-dawg "../$code.pairs.txt"
    dawg2wordlist part.unicharset part.word-dawg "../$code.spellings.txt"
  fi
done
