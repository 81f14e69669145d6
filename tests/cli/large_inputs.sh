#!/usr/bin/env bash
# Inputs past the limits are refused under a cap on memory and time, and long ones stream.
. "$(dirname "$0")/lib.sh"

capped() { (ulimit -v 400000 -t 20 && exec ninefold solve -j1 "$@"); }
repeat() { yes "$1" | tr -d '\n' | head -c "$2"; }

expect 2 "$solution"$'\ninvalid\n'"$solution" capped <(echo "$unique" && repeat 1 5M && echo $'\n'"$unique")
said 'limit of 1 MiB'
expect 2 invalid capped <(repeat 1 100G)
said 'no end'
expect 2 invalid capped <(repeat 1 300M | gzip -1)
expect 2 '' capped /dev/zero
expect 2 invalid capped <(repeat '[' 1M)
said depth
expect 2 invalid capped <(echo -n '{"a":"' && repeat x 20M)
said 'limit of'
expect 2 invalid capped <(echo -n '{"a":[' && repeat '{},' 20M)
expect 2 '' capped <(echo '<opensudoku>' && repeat '<a>' 1M)
said 'limit of 64'
expect 2 '' capped <(echo -n '<opensudoku a="' && repeat x 100G)
said 'limit of 1 MiB'

holds [ "$(capped <(echo -n '[' && yes "{\"p\":\"$unique\"}," | head -300000 | tr -d '\n' && echo "\"$unique\"]") | uniq -c | xargs)" = "300001 $solution" ]
holds [ "$(capped <(yes "$(fold -w9 <<<"$unique")" | head -900000) | uniq -c | xargs)" = "100000 $solution" ]
expect 0 $'288\n28200960' ninefold count "${empty:0:16}" "${empty:0:36}"
