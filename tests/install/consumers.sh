#!/usr/bin/env bash
# One project builds and runs by find_package, by pkg-config and by FetchContent.
. "$(dirname "$0")/lib.sh"
consumer=$tests/install/consumer

libraries_of() { objdump -p "$1" | grep -oP 'NEEDED +\Klib(ninefold|looksay)' | xargs -r; }

check_programs() {
    expect 0 "$solution 312211" "$1/with_shared" $unique
    expect 0 "$solution 312211" "$1/with_static" $unique
    expect 0 "libninefold liblooksay" libraries_of "$1/with_shared"
    expect 0 "" libraries_of "$1/with_static"
    rm -f book.pdf
    holds "$1/book"
    holds quietly pdfinfo book.pdf
}

check_cmake() {
    holds quietly cmake -S "$consumer" -B "$@"
    holds quietly cmake --build "$1" -j "$(nproc)"
    check_programs "$1"
}

check_cmake found -DCMAKE_PREFIX_PATH="$prefix"

flags() { PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs "$@"; }
mkdir plain
# shellcheck disable=SC2046
{
    holds quietly cc -o plain/with_shared "$consumer/solve.c" $(flags ninefold looksay)
    holds quietly cc -o plain/with_static -static "$consumer/solve.c" $(flags --static ninefold looksay)
    holds quietly cc -o plain/book "$consumer/book.c" $(flags ninefold_print)
}
LD_LIBRARY_PATH=$libdir check_programs plain

# A repository of the working tree, so that changes are tested before they are committed.
git init -q -b main origin
git -C origin --work-tree="$root" add -A
git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -q -m "Working tree"
# The build type None leaves out the optimiser, which would take most of the time.
check_cmake fetched -DNINEFOLD_URL="file://$PWD/origin" -DCMAKE_BUILD_TYPE=None
holds quietly cmake --install fetched --prefix "$PWD/parent"
holds test ! -e parent
holds test ! -e fetched/_deps/ninefold-build/bin/ninefold
