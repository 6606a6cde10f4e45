name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The downloads are built with the oldest Python that we allow, and tested with it on the way.
  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - run: python run.py test -q -rs -n auto

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux download runs only where the C library is at least as new as it was here.
          # A container keeps that so, whichever runners GitHub retires.
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      # setup-python would take the host's Python, which needs a newer C library than the container's.
      - name: Install git and Python
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git gpg gpg-agent software-properties-common
          add-apt-repository --yes ppa:deadsnakes/ppa
          apt-get install --yes --no-install-recommends python3.11 python3.11-venv libpython3.11
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Test, lint, build and play
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test -q -rs -n auto
      - name: Build
        if: runner.os != 'Linux'
        run: python run.py build
      - name: Install the download
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*.exe).FullName /S
          "PROGRAM=$env:LOCALAPPDATA/Programs/Guess Again/guessagain.exe" >> $env:GITHUB_ENV
      - name: Open the download
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          echo "PROGRAM=$RUNNER_TEMP/image/Guess Again.app/Contents/MacOS/guessagain" >> "$GITHUB_ENV"
      - name: Play a game with it, and read a picture, which loads Qt
        if: runner.os != 'Linux'
        shell: bash
        run: |
          "$PROGRAM" play --auto --answer guano | grep 'You won'
          "$PROGRAM" read docs/images/main-light.png | grep ':'

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, newest-python]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
