#!/usr/bin/env bash
# generate and the research tools.
. "$(dirname "$0")/lib.sh"

distinct() { sort -u | wc -l; }
shape() { tr 1-9 '*'; }

ninefold generate -n 60 --seed 3 -j1 >made
holds [ "$(ninefold count made | sort -u) $(distinct <made)" = '1 60' ]
holds cmp made <(ninefold minimize made)
holds cmp made <(ninefold generate -n 25 --seed 3 -j3 && ninefold generate -n 35 --skip 25 --seed 3)
holds cmp made <(NINEFOLD_ISA=baseline NINEFOLD_ENGINE=single ninefold generate -n 60 --seed 3)
holds [ "$(ninefold generate)" != "$(ninefold generate)" ]
for level in easy medium hard expert; do
    holds [ "$(ninefold generate -n 3 --seed 1 --difficulty "$level" | ninefold rate | cut -f5 | uniq)" = "$level" ]
done
holds [ "$(ninefold generate --seed 1 --difficulty 4.2 | ninefold rate | cut -f2)" = 4.2 ]
holds grep -q 'Naked pair:' <(ninefold generate --seed 1 --technique naked-pair | ninefold explain)
ninefold generate -n 5 --seed 1 --symmetry rotate180 --clues 30-32 | shape >shapes
holds cmp shapes <(rev shapes)
holds [ "$(tr -d . <shapes | grep -cx '\*\{30,32\}')" = 5 ]
head -1 shapes | fold -w9 >pattern
holds [ "$(ninefold generate -n 2 --seed 1 --pattern pattern | shape | uniq)" = "$(head -1 shapes)" ]
(echo My pattern && cat pattern) | tr '\n' '\r' >saved
holds cmp <(ninefold generate --seed 1 --pattern pattern) <(ninefold generate --seed 1 --pattern saved)
holds [ "$(ninefold generate --size 6 --seed 1 | ninefold count)" = 1 ]
holds [ "$(ninefold generate --to csv --with solution,rating | head -1 | tr -d '\r')" = puzzle,solution,er,ep,ed,level,technique ]
holds grep -q '"steps":\[{"technique"' <(ninefold generate --to json --with steps)

expect 2 '' ninefold generate --clues 16
said 'so few clues'
expect 2 '' ninefold generate --size 4 --difficulty hard
said 'no 4x4 puzzle'
expect 1 '' ninefold generate --seed 1 --clues 17 --effort 1
said 'work limit'
ninefold generate --size 4 --unique -n 500 --seed 1 >small 2>stderr
holds [ $? = 1 ] && holds [ -s small ]
said 'only equivalents'

holds [ "$(ninefold minimize --seed 1 "$solution" | ninefold solve)" = "$solution" ]
expect 1 multiple ninefold minimize "$two"

ninefold shuffle -n 4 --seed 1 made >copies
holds [ "$(distinct <copies)" = 240 ]
holds cmp <(ninefold canon made) <(ninefold canon copies | uniq)
holds cmp <(ninefold canon made) <(ninefold canon --unique -j3 copies)
holds cmp made <(cat made copies | ninefold canon --unique --original)
head -40 made >training
holds cmp <(tail -80 copies) <(ninefold canon --exclude training --original copies)
expect 0 "$empty"$'\t'3359232 ninefold canon --automorphisms "$empty"
expect 2 '' ninefold canon --exclude missing made

ninefold neighbors "$(head -1 made)" | grep . >near
holds [ "$(ninefold count near | sort -u) $(distinct <near)" = "1 $(wc -l <near)" ]
holds grep -qxF "$(head -1 made)" <(ninefold neighbors "$(head -1 near)")
expect 0 '' sh -c "ninefold neighbors --remove 0 --add 0 $unique | tr -d '\n'"

# The old solution must not pass for the new puzzle's.
printf 'puzzle,solution\n%s,%s\n' "$unique" "$solution" >solved.csv
holds [ "$(ninefold shuffle --to csv solved.csv | head -1)" = puzzle,input_solution ]
holds [ "$(ninefold neighbors --to csv solved.csv | head -1)" = puzzle,input_solution ]
holds grep -q ",unique,$solution" <(ninefold minimize --to csv solved.csv)

holds cmp <(ninefold canon made) <(tr 1-9 A-I <made | ninefold canon)
echo precious >kept
expect 1 '' ninefold generate --seed 1 --clues 17 --time-limit 0.05 -o kept
holds grep -qx precious kept
