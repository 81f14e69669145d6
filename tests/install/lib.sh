# Sourced by each install test. It runs in an empty folder, with the build in $NINEFOLD_BUILD
# installed under $prefix and first on its PATH.
# shellcheck shell=bash disable=SC2034
. "$(dirname "$0")/../cli/lib.sh"
root=$(dirname "$tests")

# quietly COMMAND...: shows the output only if it fails.
quietly() { "$@" >log 2>&1 || { tail -40 log; return 1; }; }

# Moving the files shows up any path that was fixed at installation.
quietly cmake --install "$NINEFOLD_BUILD" --prefix "$PWD/first" || exit 1
prefix=$PWD/prefix
mv first "$prefix"
libdir=$(dirname "$(find "$prefix" -name libninefold.so)")
PATH=$prefix/bin:$PATH
