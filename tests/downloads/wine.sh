#!/usr/bin/env bash
# Build and test the Windows version on Debian or Ubuntu, under Wine. It needs micromamba.
#
#   tests/downloads/wine.sh                      all three steps
#   tests/downloads/wine.sh build                the installer, in dist
#   tests/downloads/wine.sh check                install it, play, and uninstall
#   tests/downloads/wine.sh test [ARGUMENT ...]  the test suite; the arguments go to pytest
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$PWD/build/wine
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export WINEPATH=Z:$python/Library/bin OPENBLAS_NUM_THREADS=1
# The newest releases that Wine 8 can run.
pinned=(PySide6-Essentials==6.8.3 numpy==2.2.1)
# pip reads a package's conditions for the system that it runs on, and so would miss these.
windows_only=(colorama 'mss<11' pefile pywin32-ctypes)

# Under Wine, Python can't start with a file for a standard stream, so it gets pipes.
windows_python() { true | wine "$python/python.exe" -P "$@" 2>&1 | cat; }

install_tools() {
    local packages=(wine wine64 nsis xvfb xauth xdotool xclip openbox)
    if ! dpkg-query -s "${packages[@]}" >/dev/null 2>&1; then
        local sudo=sudo
        [[ $EUID != 0 ]] || sudo=
        $sudo apt-get -qq update
        $sudo apt-get -qq install --yes --no-install-recommends "${packages[@]}"
    fi
}

set_up() {
    python3 run.py --version
    mkdir -p "$work"
    if [[ ! -d $WINEPREFIX ]]; then
        wine wineboot --init
        wine winecfg -v win10
    fi
    if [[ ! -d $python ]]; then
        micromamba create --quiet --yes --prefix "$python" --platform win-64 -c conda-forge python=3.11
        rm -rf "${python:?}/lib" "${python:?}/bin" # Wine can't tell lib from Lib
    fi
    local pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)
    rm -rf build/lib "$work"/*.whl "$python/Lib/site-packages"
    "${pip[@]}" wheel --no-deps --wheel-dir "$work" .
    "${pip[@]}" install --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --target "$python/Lib/site-packages" \
        "$(echo "$work"/*.whl)[test,build]" "${pinned[@]}" "${windows_only[@]}"
}

step_build() {
    windows_python resources/packaging/build.py --folder-only
    local version
    version=$(python3 run.py --version | awk '{ print $NF }')
    mkdir -p dist
    rm -f dist/*-windows-setup.exe
    # A 64-bit installer, which Wine can run without a second set of libraries.
    makensis -V2 '-XTarget amd64-unicode' "-DVERSION=$version" "-DWORK=$PWD/build/win32" \
        "-DDOWNLOAD=$PWD/dist/guessagain-$version-windows-setup.exe" resources/packaging/installer.nsi
}

step_check() { .venv/bin/python tests/downloads/check.py dist/*-windows-setup.exe; }

step_test() { windows_python -m pytest -rs "$@"; }

if [[ -z ${WINE_HAS_SCREEN:-} ]]; then
    install_tools
    WINE_HAS_SCREEN=yes exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' \
        tests/downloads/wine.sh "$@"
fi
trap 'wineserver --kill || true' EXIT # of this prefix alone
[[ ${1:-} == check ]] || set_up
if (($#)); then
    "step_$1" "${@:2}"
else
    step_build
    step_check
    step_test
fi
