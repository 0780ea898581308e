# A tag such as v0.2.0 makes a draft release, with the packages from scripts/package for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check the tag
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Make the draft, unless an earlier run has
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  package:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7

      # A binary needs a C library as new as the one that it was built with, so this is built on Debian 12.
      - name: Package for Linux
        if: runner.os == 'Linux'
        run: docker run --rm --volume "$PWD:/source" --workdir /source rust:1.95-bookworm scripts/package

      - name: Package
        if: runner.os != 'Linux'
        run: |
          rustup default 1.95
          scripts/package

      - name: Check a game of each kind
        run: scripts/check-games target/release/cluepad

      # The runner for Arm has no Chrome.
      - name: Print a game
        if: matrix.runner != 'ubuntu-24.04-arm'
        run: target/release/cluepad print 42 -o "$RUNNER_TEMP/42.pdf"

      - name: Upload
        run: gh release upload "$GITHUB_REF_NAME" --clobber dist/*
