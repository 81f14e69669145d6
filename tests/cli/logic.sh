#!/usr/bin/env bash
# rate, explain and hint.
. "$(dirname "$0")/lib.sh"

tab=$'\t'
# Sudoku Explainer gives it 3.2/1.2/1.2.
x_wing=....87....3......8.8.2...54....2.6..34......7.7.9.4.82.63..8.1....41......1......
expect 0 "$x_wing${tab}3.2${tab}1.2${tab}1.2${tab}hard${tab}X-Wing" ninefold rate "$x_wing"
expect 1 $'multiple\nnone' ninefold rate "$two" "$none"
expect 2 invalid ninefold rate <<<"${unique:1}"
holds grep -q '"er":3.2,"ep":1.2,"ed":1.2,"level":"hard","technique":"X-Wing"' <(ninefold rate --to json "$x_wing")
ninefold generate -n 300 --seed 5 >many
holds cmp <(ninefold rate -j1 many) <(ninefold rate -j3 many)

# The placements of an explanation, made in turn, are the solution.
ninefold explain "$unique" >path
grid=$unique
while read -r row column digit; do
    cell=$((9 * (row - 1) + column - 1))
    grid=${grid:0:cell}$digit${grid:cell+1}
done < <(sed -n 's/.*So r\(.\)c\(.\) is \(.\)\.$/\1 \2 \3/p' path)
holds [ "$grid" = "$solution" ]
holds grep -q '^Step [0-9]* (3.2). X-Wing: in \(rows\|columns\) . and ., ' <(ninefold explain "$x_wing")
holds grep -qx 'Solved: hard, 3.2; hardest step: X-Wing.' <(ninefold explain "$x_wing")
holds [ "$(ninefold explain --to json "$unique" | grep -o '"text":' | wc -l)" = "$(grep -c ^Step path)" ]
expect 1 multiple ninefold explain "$two"
holds grep -q $'\e\\[[0-9;]*m' <(on_terminal "ninefold explain $unique")
holds [ "$(grep -c $'\e' path)" = 0 ]

first=$(sed -n 's/^Step 1 (...). //p' path)
expect 0 "$first" ninefold hint "$unique"
holds grep -qx 'Look at box .\.' <(ninefold hint --strength where "$unique")
holds grep -qx 'Hidden single: look at box .\.' <(ninefold hint --strength technique "$unique")
expect 0 'The 4 in r1c1 is wrong.' ninefold hint "$unique" --game "4${unique:1}"
expect 0 'The 4 in r1c1 is wrong.' ninefold hint --game 2 <<<"$unique 4${unique:1}"
expect 0 'The 4 in r1c1 is wrong.' ninefold hint "+4${unique:1}"
expect 0 'There is a mistake in box 1.' ninefold hint --strength where "+4${unique:1}"
expect 0 'The puzzle is solved.' ninefold hint "$unique" --game "$solution"
expect 0 'Full house: r1c1 is the last empty cell of box 1. So r1c1 is 5.' ninefold hint "$unique" --game ".${solution:1}"
ninefold convert --to marks "$unique" | sed '0,/456/s//46 /' >erased
expect 0 'The candidate 5 was wrongly erased from r1c1.' ninefold hint "$unique" --game erased
expect 1 multiple ninefold hint "$two"
holds [ "$(ninefold hint --to marks "$x_wing" | grep '^r' | sed 's/│/|/g' | wc -L)" -le 80 ]

# A game with few symbols is read in those of its puzzle.
ninefold generate --seed 1 --size 16 --difficulty easy >sixteen
for symbols in 1-9A-G 0-F; do
    ninefold convert --symbols $symbols sixteen >spelt
    for symbol in A 5; do
        ninefold solve spelt | tr -c "$symbol\n" . >entries
        holds grep -q '^[A-Za-z ]*: .* So ' <(ninefold hint spelt --game entries)
    done
done
