#!/usr/bin/env bash
# The public 9x9 sets, on every engine and instruction set.
. "$(dirname "$0")/lib.sh"
needs_corpus

column() { cut -f"$1" "$corpus/puzzles/$2"; }
verdicts() { sed 's/^[1-9]\{81\}$/unique/' | sort -u | xargs; }

for set in easy typical 17clue top1465 hardest hardest1106 multi mixed; do
    file=$corpus/puzzles/$set.txt
    ninefold solve "$file" >"$set.solved" 2>/dev/null
    ninefold solve --any "$file" >"$set.any" 2>/dev/null
    case $set in
    multi) kinds=multiple ;;
    mixed) kinds='multiple none unique' ;;
    *) kinds=unique ;;
    esac
    holds [ "$(verdicts <"$set.solved")" = "$kinds" ]
    # Each answer is a full valid grid, and its puzzle, with . for any digit, matches it.
    holds [ "$(grep -v none "$set.any" | ninefold count | sort -u)" = 1 ]
    # shellcheck disable=SC2016
    holds awk '$2 != "none" { for (k = 1; k <= 81; k++) { c = substr($1, k, 1)
        if (c > "0" && c != substr($2, k, 1)) exit 1 } }' <(paste "$file" "$set.any")
done

for isa in baseline avx2 avx512; do
    export NINEFOLD_ISA=$isa
    ninefold --version >/dev/null || continue
    for engine in single batch; do
        export NINEFOLD_ENGINE=$engine
        expect 0 "$(column 2 counts.tsv)" ninefold count <(column 1 counts.tsv)
        expect 1 "$(column 2 traps.tsv)" ninefold solve <(column 1 traps.tsv)
        for solved in *.solved; do
            set=${solved%.solved}
            holds cmp "$solved" <(ninefold solve "$corpus/puzzles/$set.txt" 2>/dev/null)
            holds cmp "$set.any" <(ninefold solve --any "$corpus/puzzles/$set.txt" 2>/dev/null)
        done
    done
done
