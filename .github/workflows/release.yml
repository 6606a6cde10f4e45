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
      - name: Install git, and the libraries that Python needs
        if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ca-certificates git python3
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
      - name: Play a game with the build
        if: runner.os != 'Linux'
        shell: bash
        run: build/*/guessagain/guessagain${{ runner.os == 'Windows' && '.exe' || '' }} play --auto --answer guano | grep 'You won'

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
