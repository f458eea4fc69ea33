#!/bin/bash
# A bot: it walks right in the platformer's first level, and jumps whenever it is held up.
set -eu

fabricade play platformer --display none --seed 0 --paused --detach
coproc GAME { fabricade ctl -; }

# ask REQUEST: one line out, and its answer's value into $value.
ask() {
    echo "$*" >&"${GAME[1]}"
    read -r -u "${GAME[0]}" answer
    value=$(jq -r '.value | numbers | floor' <<<"$answer")
}

ask tap start
ask step 60
ask press right
x=0
for _ in $(seq 30); do
    ask step 10
    last=$x
    ask get player.x
    x=$value
    if ((x - last < 10)); then
        ask press a
        ask step 20
        ask release a
    fi
done
ask quit
echo "The bot reached x = $x."
