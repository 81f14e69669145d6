#!/usr/bin/env bash
# The GNU parallel lines of docs/install.md, as they stand there, give what one process gives.
. "$(dirname "$0")/lib.sh"
export PARALLEL_HOME=$PWD

run_documented() { bash -o pipefail -c "$(grep "parallel -k.*$1" "$root/docs/install.md")"; }

holds run_documented generate
holds cmp puzzles.txt <(ninefold generate --seed 7 -n 10000 | ninefold canon --unique --original)
expect 0 10000 grep -c . puzzles.txt

ninefold shuffle --seed 1 -n 10 puzzles.txt >copies.txt
mv copies.txt puzzles.txt
holds run_documented solve
holds cmp solutions.txt <(ninefold solve puzzles.txt)
expect 0 100000 grep -cE '^[1-9]{81}$' solutions.txt
