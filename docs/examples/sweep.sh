#!/bin/bash
# A sweep: how high is the platformer's hero, a third of a second into a jump, at each jump speed?
set -eu

for speed in 8 10 12; do
    fabricade play platformer --display none --frames 90 --set "tuning.jump_speed=$speed" \
        --input - --json <<<$'0 tap start\n70 press a' |
        jq -r --arg speed "$speed" '"\($speed) \(.state.player.y)"'
done
