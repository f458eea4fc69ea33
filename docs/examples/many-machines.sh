#!/bin/bash
# A sweep over several boards or PCs: how soon does each learning rate reach a score?
# Usage: many-machines.sh LOGIN...       as in: many-machines.sh 1/player@fabricade.local 2/:
set -euo pipefail

logins=()
for login in "$@"; do
    logins+=(--sshlogin "$login")
done

parallel "${logins[@]}" --keep-order --retries 3 --joblog sweep.log --tagstring '{1}' \
    fabricade qlearn train --alpha '{1}' --seeds '{2}' --until-score "${SCORE:-10000}" --json \
    ::: 0.05 0.1 0.2 ::: 1..4 5..8 >sweep.tsv

jq -Rrn '[inputs | split("\t") | (.[1] | fromjson) + {rate: .[0]}] | group_by(.rate)[] |
    "alpha \(.[0].rate): \(map(select(.reached)) | length) of \(length) seeds reached it," +
    " in \(map(.steps) | add / length | round) steps on average"' sweep.tsv
