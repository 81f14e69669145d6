#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

shows() {
    grep -qF -- "$1" stdout
    judge $? "no '$1' in: $(cat stdout)"
}
ninefold check "$unique" >stdout
holds [ $? = 0 ]
shows 'Clues: 25'
shows minimal
ninefold check "$none" "$two" "$clash" >stdout
holds [ $? = 1 ]
shows 'change r6c5 from 3 to 8'
shows 'differ in 6 cells'
shows 'makes the puzzle proper'
shows 'r1c1=5 r1c5=5'
ninefold check --to json "$none" >stdout
shows '{"row":6,"column":5,"digit":"8"}'

printf '%s\n' "$unique" "$two" "$unique" "$unique" "$none" >puzzles.txt
other=$(ninefold solve --all "$two" | sed -n 2p)
printf '%s\n' "$solution" "$other" "$unique" "6${solution:1}" none >answers.txt
expect 1 'correct
correct
wrong: r1c1 is blank
wrong: r1c1 and r1c2 are both 6
wrong: no grid: not a puzzle' ninefold check --answer answers.txt puzzles.txt
ninefold check --answer answers.txt puzzles.txt >expected
paste -d, puzzles.txt answers.txt | sed '1i question,reply' | head -5 >table.csv
expect 1 "$(head -4 expected)" ninefold check --answer Reply table.csv
expect 1 'wrong: r9c9 is blank' ninefold check --answer 2 <<<"$unique,${solution:0:80}."
expect 2 '' ninefold check --answer absent table.csv
expect 2 correct ninefold check --answer answers.txt "$unique"
said 'more grids'
expect 2 $'correct\nwrong: no grid: its file has ended' ninefold check --answer "$solution" "$unique" "$two"
expect 0 correct ninefold check --answer <(ninefold solve --to csv "$unique") "$unique"
