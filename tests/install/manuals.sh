#!/usr/bin/env bash
# The man pages agree with the help, and a press of Tab works in bash and zsh.
. "$(dirname "$0")/lib.sh"

page() { LC_ALL=C MANWIDTH=200 man -M "$prefix/share/man" "$1"; }
options_in() { grep -oP '^ +(-\w, )?\K--[a-z-]+'; }

check_page() {
    holds diff <("$@" --help | options_in) <(page "$(IFS=-; echo "$*")" | options_in)
}

mapfile -t commands < <(ninefold --help | grep -oP '^  \K[a-z]+')
holds test "${#commands[@]}" -ge 13
check_page ninefold
check_page looksay
for command in "${commands[@]}"; do check_page ninefold "$command"; done
holds diff <(printf '%s\n' "${commands[@]}") <(page ninefold | grep -oP 'ninefold-\K\w+(?=\(1\))')
holds grep -q -- '-o, --output FILE' <(page ninefold-solve)
holds grep -q NINEFOLD_ISA <(page ninefold)
expect 0 "" sh -c 'groff -man -ww -z "$@" 2>&1' - "$prefix"/share/man/man1/*.1

# What is typed before Tab, and the line after it.
cases=(
    "ninefold sol" "ninefold solve"
    "ninefold --vers" "ninefold --version"
    "ninefold help neig" "ninefold help neighbors"
    "ninefold solve --an" "ninefold solve --any"
    "ninefold rate --an" "ninefold rate --an"
    "ninefold solve puzz" "ninefold solve puzzles.txt"
    "ninefold solve --to js" "ninefold solve --to json"
    "ninefold solve --to=js" "ninefold solve --to=json"
    "ninefold solve --limit puzz" "ninefold solve --limit puzz"
    "ninefold generate puzz" "ninefold generate puzz"
    "ninefold generate --difficulty med" "ninefold generate --difficulty medium"
    "ninefold print -o puzz" "ninefold print -o puzzles.txt"
    "looksay --elem" "looksay --elements"
    "looksay --start-file puzz" "looksay --start-file puzzles.txt"
)
touch puzzles.txt

# check_shell COMMAND SETUP: types each case and Tab, then goes to the line's start to echo it.
check_shell() {
    rm -f completed
    {
        echo "$2"
        for ((k = 0; k < ${#cases[@]}; k += 2)); do printf '%s\t\001>>completed echo \n' "${cases[k]}"; done
        echo exit
    } | HOME=$PWD TERM=xterm timeout 60 script -qec "$1" /dev/null >screen
    holds diff completed <(for ((k = 1; k < ${#cases[@]}; k += 2)); do echo "${cases[k]}"; done)
}

check_shell "bash --norc -i" "for file in prefix/share/bash-completion/completions/*; do . \$file; done"
check_shell "zsh -f -i" "bindkey -e; fpath+=($prefix/share/zsh/site-functions); autoload compinit; compinit -uD"
