#!/usr/bin/env bash
# The Debian package could be installed, and its files work. The machine's packages stay as they are.
. "$(dirname "$0")/lib.sh"

holds quietly cpack --config "$NINEFOLD_BUILD/CPackConfig.cmake" -B "$PWD"
package=$(echo "$PWD"/ninefold_*.deb)
holds quietly apt-get install --simulate "$package"
for needed in libc6 libcairo2 fonts-liberation libcsv3 libexpat1 libgmp10 libjansson4 libstdc++6 zlib1g; do
    holds grep -qF $needed <(dpkg-deb --field "$package" Depends)
done
holds grep -q ldconfig <(dpkg-deb --ctrl-tarfile "$package" | tar -xO)

dpkg-deb --extract "$package" unpacked
usr=$PWD/unpacked/usr
files_in() { find "$1" ! -type d -printf '%P\n' | sort; }
holds diff <(files_in "$usr" | grep -v copyright.cadical) \
    <(files_in "$prefix" | sed 's|man1/.*|&.gz|; s|site-functions|vendor-completions|')
holds test -s "$usr/share/doc/ninefold/copyright.cadical"

puzzles=$root/examples/puzzles.txt
if [ -n "${NINEFOLD_CORPUS:-}" ]; then puzzles=$NINEFOLD_CORPUS/puzzles/top1465.txt; fi
holds "$usr/bin/ninefold" solve -o solutions.txt "$puzzles"
holds quietly "$usr/bin/ninefold" check --answer solutions.txt "$puzzles"
expect 0 312211 "$usr/bin/looksay" 6
holds "$usr/bin/ninefold" print -o book.pdf $unique
holds grep -q LiberationSans <(pdffonts book.pdf)
