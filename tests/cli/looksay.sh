#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

expect 0 111221 looksay 5
expect 0 $'21\n1211\n111221' looksay 3..5
expect 0 511247092564 looksay --length 100
expect 0 $'4\n6\n6' looksay --length 4..6
expect 0 564 looksay --mod 1000 --length 100
expect 0 $'1\t31254\n2\t20259\n3\t11625' looksay --counts 40
expect 0 $'1\t998567458\n2\t1046245404\n3\t43363922' looksay --mod 1073741824 --counts 1000000000000
expect 0 $'Sn\t1\t13211\nHf\t1\t11132' looksay --elements 8
expect 0 2211121312 looksay --slice 1000000:10 100
expect 0 22 looksay --start 22 1000000000000000000
expect 0 12710 looksay --start 7777777777770 2
printf '\xEF\xBB\xBF11\r\n 12\r\n\r\n' >start.txt
expect 0 3112 looksay --start-file start.txt 2
expect 0 3112 looksay --start-file - 2 <start.txt
holds [ "$(looksay 1000 2>&1 | head -c 12)" = 132113213221 ]
holds cmp <(looksay 28..45) <(for n in {28..45}; do looksay "$n"; done)
looksay 60 >file
holds cmp file <(looksay 60)

refuses() {
    local cause=$1
    shift
    expect 2 '' looksay "$@"
    said "$cause"
}
refuses 'no term 0' 0
refuses 'no sign' -5
refuses 'no sign' +5
refuses 'whole number' 5x
refuses backwards 5..3
refuses "character 3 is 'a'" --start 12a 3
refuses 'no digits' --start-file /dev/null 3
refuses 'byte 1 is 0x00' --start-file /dev/zero 3
refuses 'which has 6 digits' --slice 6:1 5
refuses 'past the end' --slice 4:3 5
refuses 'from 1 to' --mod 0 --length 5
refuses 'from 1 to' --mod 18446744073709551616 --length 5
refuses --mod --length 10000001
refuses --mod --length 1..10000001
refuses --slice 1..1000001
refuses '10^18' --mod 7 --length 99999999999999999999999
refuses 'exclude each other' --length --counts 5
refuses 'about 2.14 x 10^115 digits, which cannot fit' 1000
holds grep -q 'has 894810 digits, which would flood' <(on_terminal 'looksay 50')
looksay 60 >/dev/full 2>stderr
holds [ $? = 2 ]
said 'No space left'
