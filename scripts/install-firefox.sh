#!/bin/sh
# Installs Firefox 115, the oldest browser that the game supports, and geckodriver into .venv/firefox, for the tests.
set -eu
prefix="$(cd "$(dirname "$0")/../.venv" && pwd -P)/firefox"
firefox="$prefix/bin/FirefoxApp"

if [ ! -x "$firefox/firefox" ] || [ ! -x "$prefix/bin/geckodriver" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "The tests need Firefox 115 and geckodriver, from conda-forge. Put micromamba on the PATH, or run:" >&2
        echo "  conda create --prefix $prefix --channel conda-forge firefox=115 geckodriver=0.37" >&2
        exit 1
    fi
    echo "Installing Firefox 115"
    micromamba create --yes --log-level error --prefix "$prefix" --override-channels --channel conda-forge \
        firefox=115 geckodriver=0.37 >/dev/null
fi

# conda-forge's Firefox takes these libraries from the system.
packages="libasound2 libdbus-glib-1-2 libgtk-3-0 libx11-xcb1 libxtst6"
if LD_LIBRARY_PATH="$firefox" ldd "$firefox/libxul.so" 2>/dev/null | grep -q 'not found'; then
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "Firefox 115 needs more libraries. On Debian: sudo apt install $packages" >&2
        exit 1
    fi
    echo "Installing $packages"
    apt-get update -qq && apt-get install -y -qq --no-install-recommends $packages
fi
