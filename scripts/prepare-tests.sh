#!/bin/sh
# Checks for all that the tests need beside Python and npm packages. As root on Debian it installs what is missing, and
# anywhere else it names all of it at once. Then it installs Firefox 115, the oldest browser that the game supports.
set -eu
cd "$(dirname "$0")/.."
PATH="$PATH:/usr/sbin"
firefox="$(pwd -P)/build/firefox"

has() { command -v "$1" >/dev/null; }
has_library() { ldconfig -p 2>/dev/null | grep -q "$1"; }
has_font() { [ -n "$(fc-list "$1" 2>/dev/null)" ]; }

packages=""
needs() { packages="$packages $*"; }
has cc || needs gcc python3-dev
has git || needs git
has chromium || has chromium-browser || has google-chrome || needs chromium chromium-headless-shell
has nginx || needs nginx
has openssl || needs openssl
has pgbouncer || needs pgbouncer
has promtool || needs prometheus
has_font "DejaVu Sans" || needs fontconfig fonts-dejavu-core
has_font ":lang=ja" || needs fonts-droid-fallback
# conda-forge's Firefox takes these from the system.
has_library libasound.so || needs libasound2
has_library libdbus-glib-1.so || needs libdbus-glib-1-2
has_library libgtk-3.so || needs libgtk-3-0
has_library libX11-xcb.so || needs libx11-xcb1
has_library libXtst.so || needs libxtst6

missing=""
lacks() { missing="$missing
- $1"; }
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || ! has npm; then
    lacks "Node.js 20 or later, with npm."
fi
if [ ! -x "$firefox/bin/geckodriver" ] && ! has micromamba; then
    lacks "micromamba, which installs Firefox 115. Or run: conda create -p $firefox -c conda-forge firefox=115 geckodriver=0.37"
fi
if has git && [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" != false ]; then
    lacks "A git clone with its history, since tests run the released commits. In a shallow one: git fetch --unshallow"
fi
if [ -n "$packages" ] && { [ -n "$missing" ] || [ "$(id -u)" != 0 ] || ! has apt-get; }; then
    lacks "Some programs. On Debian: sudo apt install$packages"
fi
if [ -n "$missing" ]; then
    echo "The tests need more than this machine has:$missing" >&2
    exit 1
fi

if [ -n "$packages" ]; then
    echo "Installing$packages"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages >/dev/null
fi
if [ ! -x "$firefox/bin/geckodriver" ]; then
    echo "Installing Firefox 115"
    micromamba create --yes --log-level error --prefix "$firefox" --override-channels --channel conda-forge \
        firefox=115 geckodriver=0.37 >/dev/null
fi
