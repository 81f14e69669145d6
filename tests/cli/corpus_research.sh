#!/usr/bin/env bash
# The public least forms, neighbours and clue patterns.
. "$(dirname "$0")/lib.sh"
needs_corpus

tail -n +2 "$corpus/puzzles/minlex.tsv" >minlex
holds cmp <(cut -f2,3 minlex) <(cut -f1 minlex | ninefold canon --automorphisms)
holds cmp <(cut -f2,3 minlex) <(cut -f1 minlex | ninefold shuffle --seed 1 | ninefold canon --automorphisms)

while IFS=$'\t' read -r seed _ _ classes neighbours; do
    ninefold neighbors "$seed" | grep . | sort >found
    holds cmp found <(tr ' ' '\n' <<<"$neighbours" | grep . | sort)
    [ ! -s found ] || holds [ "$(ninefold canon --unique found | wc -l)" = "$classes" ]
done < <(tail -n +2 "$corpus/puzzles/neighbors.tsv")

patterns=$corpus/formats/clue_patterns.txt
ninefold generate -n 5 --seed 1 --pattern "$patterns" >made
holds cmp <(tr 1-9 '*' <made) <(grep -v % "$patterns" | paste -d '' - - - - - - - - - | head -5)
holds [ "$(ninefold count made | sort -u)" = 1 ]
