# A tag such as v0.1.0 makes a draft release with an archive for each platform. A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in Debian 11, so that the program runs with glibc 2.31 or later, whatever the runner has.
          - { os: ubuntu-24.04, container: "rust:1-bullseye", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "rust:1-bullseye", target: aarch64-unknown-linux-gnu }
          - { os: windows-2022, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: cargo install --locked --no-track --path . --target "$TARGET" --root built
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(built/bin/atom --version)" = "atom ${GITHUB_REF_NAME#v}"
      - name: Run the recorded cases
        run: built/bin/atom test tests/conformance
      - name: Pack
        run: |
          name="$(built/bin/atom --version | tr ' ' -)-$TARGET"
          mkdir -p "$name/completions" dist
          cp -R built/bin/* README.md LICENSE docs "$name"
          built/bin/atom manual > "$name/atom.1"
          for pair in bash:atom.bash zsh:_atom fish:atom.fish powershell:_atom.ps1 elvish:atom.elv; do
            built/bin/atom completions "${pair%:*}" > "$name/completions/${pair#*:}"
          done
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum atom-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes atom-* SHA256SUMS
