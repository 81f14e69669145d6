#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"
needs_corpus

rows() { tail -n +2 "$corpus/looksay/$1"; }
digest() { tr -d '\n' | sha256sum | cut -d' ' -f1; }

while read -r -a row; do
    call=(looksay --start "${row[0]}" "${row[1]}")
    expect 0 "${row[2]}" "${call[@]}" --length
    counts=$(for digit in {0..9}; do [ "${row[3 + digit]}" = 0 ] || printf '%s\t%s\n' "$digit" "${row[3 + digit]}"; done)
    expect 0 "$counts" "${call[@]}" --counts
    holds [ "$("${call[@]}" | digest)" = "${row[13]}" ]
done < <(rows terms.tsv)

while read -r start n _ _ _ sum _; do
    holds [ "$(looksay --start "$start" --length "$n" | digest)" = "$sum" ]
done < <(rows lengths.tsv)

while read -r start n offset digits; do
    expect 0 "$digits" looksay --start "$start" --slice "$offset:${#digits}" "$n"
done < <(rows slices.tsv)
