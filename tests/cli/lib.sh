# Sourced by each command test. It runs in an empty folder, with the commands on its PATH.
# shellcheck shell=bash disable=SC2034
set -u
tests=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
cd "$scratch" || exit 1
passed=0 failed=0

finish() {
    local status=$?
    rm -rf "$scratch"
    [ "$status" = 77 ] && exit 77
    echo "$passed passed, $failed failed"
    [ "$status" = 0 ] && [ "$failed" = 0 ] && [ "$passed" -gt 0 ] || exit 1
}
trap finish EXIT

judge() {
    if [ "$1" = 0 ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED at line %s: %s\n' "${BASH_LINENO[-2]}" "$2"
    fi
}

# expect STATUS OUTPUT COMMAND...: the command's exit status and whole standard output.
expect() {
    local status=$1 output=$2
    shift 2
    "$@" >stdout 2>stderr
    local got=$?
    [ "$got" = "$status" ] && cmp -s stdout <(printf '%s' "${output:+$output$'\n'}")
    judge $? "$* gave status $got and: $(head -c 600 stdout) $(head -c 600 stderr)"
}

# said TEXT: the last `expect` had it on standard error.
said() {
    grep -qF -- "$1" stderr
    judge $? "no '$1' in: $(head -c 600 stderr)"
}

# holds COMMAND...: it succeeds.
holds() {
    "$@"
    judge $? "$*"
}

# What a command line shows on a terminal.
on_terminal() { TERM=xterm script -qec "$1" /dev/null </dev/null | tr -d '\r'; }

needs_corpus() {
    corpus=${NINEFOLD_CORPUS:-}
    [ -n "$corpus" ] || exit 77
}

# A proper puzzle and its solution, one with two solutions, and two with none.
unique=...192.3.8......5...1.......52...1..7.8.........48.......6....52..7.3....9684.71.
solution=567192834829374651431568279652937148748251963913486527174629385285713496396845712
two=7.5189..4.3..6....891.......56.98..298...21.3...71...6...8..37.52.47..9..7.9.....
none=...192.3.8......5...1.......52...1..7.8.........43.......6....52..7.3....9684.71.
empty=$(printf '.%.0s' {1..81})
clash=5...5${empty:5}
