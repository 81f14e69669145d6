#!/usr/bin/env bash
# The libraries are versioned, and export just what their headers declare.
. "$(dirname "$0")/lib.sh"

declared() { grep -rhsoP '^\w+_API [^(]*?\K\w+(?=\()' "$prefix/include/$1"{.h,} | sort; }
exported() { nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
soname() { objdump -p "$1" | awk '$1 == "SONAME" { print $2 }'; }

version=$(looksay --version | cut -d' ' -f2)
for name in ninefold looksay ninefold_print; do
    holds diff <(declared $name) <(exported -D "$libdir/lib$name.so")
    expect 0 "lib$name.so.${version%%.*}" soname "$libdir/lib$name.so.$version"
    expect 0 "$version" env PKG_CONFIG_PATH="$libdir/pkgconfig" pkg-config --modversion $name
done
for name in ninefold looksay; do
    holds diff <(declared $name) <(exported "$libdir/lib$name.a")
done
holds grep -qx ninefold_solve <(declared ninefold)
