#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

# Many chunks come out in order, whatever does the work.
yes "$unique"$'\n'"$two"$'\n'"$none"$'\n'"${unique:1}"$'\n'"$clash" | head -25000 >many.txt
yes "$solution"$'\nmultiple\nnone\ninvalid\nnone' | head -25000 >expected
for threads in 1 2 5; do
    ninefold solve -j $threads many.txt >found 2>"messages$threads"
    holds cmp found expected
    holds cmp messages1 "messages$threads"
    ninefold solve --all -j $threads - <many.txt >"all$threads" 2>/dev/null
    holds cmp all1 "all$threads"
done
NINEFOLD_ISA=baseline NINEFOLD_ENGINE=single ninefold solve --any many.txt >one-engine 2>/dev/null
holds cmp one-engine <(ninefold solve --any <many.txt 2>/dev/null)

# The same without invalid records, which takes a quicker way; into a file, and added to one.
grep -vxF "${unique:1}" many.txt >valid.txt
grep -v invalid expected >answers
expect 1 '' ninefold solve valid.txt -o found
holds cmp found answers
holds [ "$(grep -c 'valid.txt:[0-9]*: no solution: r.c. and' stderr)" = 5000 ]
ninefold solve valid.txt >>found 2>/dev/null
holds cmp found <(cat answers answers)

# Adding to a sparse file takes no more room than the new lines need.
truncate -s 4M holes same-holes
yes "$unique" | head -5000 >proper.txt
ninefold solve proper.txt >>holes
yes "$solution" | head -5000 >>same-holes
holds cmp holes same-holes
holds [ "$(du -k holes | cut -f1)" -le $(($(du -k same-holes | cut -f1) + 64)) ]

# No library is taken from the current directory.
touch libz.so.1 libc.so.6
expect 0 "$solution" ninefold solve "$unique"

# A co-process gets each answer before it sends the next puzzle.
coproc solver { ninefold solve; }
for _ in 1 2 3; do
    echo "$unique" >&"${solver[1]}"
    read -r -t 30 answer <&"${solver[0]}"
    holds [ "$answer" = "$solution" ]
done
input=${solver[1]}
exec {input}>&-
wait

# An answer does not wait for a long count behind it.
printf '%s\n' "$two" "$empty" >slow.txt
coproc counter { exec ninefold count --limit 0 slow.txt; }
read -r -t 30 answer <&"${counter[0]}"
holds [ "$answer" = 2 ]
kill "$!"

# A closed pipe is quiet, even where the signal is ignored; a full disk is not.
for action in - ''; do
    # shellcheck disable=SC2064
    (trap "$action" PIPE && ninefold solve --all "$empty" 2>stderr | head -1 >/dev/null)
    holds [ ! -s stderr ]
done
expect 2 '' ninefold solve -o /dev/full "$unique"
said 'No space left'

# -o never destroys an input, nor an old result when nothing could be read.
echo "$unique" >one.txt
ln one.txt link.txt
expect 2 '' ninefold solve one.txt -o link.txt
# shellcheck disable=SC2094
expect 2 '' ninefold solve -o one.txt <one.txt
expect 2 '' ninefold solve absent.txt -o one.txt
holds [ "$(cat one.txt)" = "$unique" ]
expect 0 '' ninefold solve one.txt -o out.txt
holds [ "$(cat out.txt)" = "$solution" ]

# A terminal gets a drawn grid with the givens marked, reasons in words, and progress.
given=${unique//./}
holds grep -qF $'\033[1m'"${given:0:1}" <(on_terminal "ninefold solve $unique")
NO_COLOR=1 on_terminal "ninefold solve $unique" >screen
holds [ "$(grep -o '\[[1-9]\]' screen | tr -d '[]\n')" = "$given" ]
holds [ "$(tr -cd '1-9\033' <screen)" = "$solution" ]
holds grep -q 'more than one solution' <(on_terminal "ninefold solve $two")
on_terminal "ninefold count --limit 1000000000000000 --time-limit 2 $empty" >screen
holds grep -q '% .* solutions' screen
# Each drawing of the bar ends by clearing its line. Only the answer wipes it.
holds [ "$(grep -oF $'\033[K\033[K' screen | wc -l)" = 1 ]
