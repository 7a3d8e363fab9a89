#!/bin/sh
# Cross-compiles git.exe from Debian 12's source, since neither Debian nor conda-forge has one that runs under Wine.
# Usage: build-git.sh FOLDER MIRROR
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 install -qq -y --no-install-recommends --no-upgrade \
  gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev make xz-utils
echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $2 bookworm main" >sources.list
mkdir -p lists/partial
sources() { apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" "$@"; }
sources update
sources source --download-only git
tar xf git_*.orig.tar.xz --strip-components 1

# MinGW's headers have names in lower case.
sed -i -E 's/<(NTSecAPI|Psapi|tlHelp32)\.h>/\L&/' wrapper.c compat/win32/trace2_win32_process_info.c
nice make -s -j2 git.exe prefix=/mingw64 uname_S=MINGW uname_R=3.0 uname_M=x86_64 uname_O=Msys MSYSTEM=MINGW64 \
  CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar RC="x86_64-w64-mingw32-windres -O coff" CFLAGS="-O0 -w" LDFLAGS=-static \
  NO_OPENSSL=1 NO_CURL=1 NO_EXPAT=1 NO_GETTEXT=1 NO_ICONV=1 NO_PERL=1 NO_TCLTK=1 USE_LIBPCRE= USE_GETTEXT_SCHEME=
mkdir -p "$1"
mv git.exe "$1"
