# Builds the command and the wheel for each system, and drafts a release that holds them.
# actionlint checks this file. It has not yet been run.
name: release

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
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Build the command
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          cargo +stable build --release --locked
          test "$(target/release/queenly count 14)" = 365596
      - name: Match the tag to the version
        if: github.ref_type == 'tag'
        run: test "$(target/release/queenly --version)" = "queenly ${GITHUB_REF_NAME#v}"
      - name: Pack the command
        run: |
          name=queenly-$TARGET
          mkdir "$name" dist
          cp README.md LICENSE-APACHE LICENSE-MIT crates/queenly-draw/font/OFL.txt "$name"
          cp crates/queenly-cli/site/font-license.txt "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/queenly.exe "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp target/release/queenly "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --locked --out dist --target-dir target/wheel
      - name: Test the wheel
        run: |
          python -m pip install dist/*.whl numpy pytest
          python -m pytest

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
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
          sha256sum queenly-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes queenly-* SHA256SUMS
