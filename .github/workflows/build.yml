name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - uses: actions/setup-node@v5
        with: { node-version: "22" }
      - uses: actions/setup-go@v6
        with: { go-version: stable, cache: false }
      - run: npm install --global esbuild
      - run: rustup update stable
      - run: cargo test --locked
        if: runner.os != 'Windows'
      # Of the command-line tests, those that pass under Wine.
      - run: >-
          cargo test --locked --lib &&
          cargo test --locked --test cli -- windows:: each_verdict_is_given trainer::storage trainer::attempts web::
        if: runner.os == 'Windows'
      - run: cargo run --locked -- doctor
      - run: cargo run --locked -- verify

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: The tag is the version in Cargo.toml
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - uses: actions/setup-node@v5
        with: { node-version: "22" }
      - name: Bundle the page, since Linux wheels are built in a container with no Node
        run: npm --prefix web ci --omit=dev --ignore-scripts && npm --prefix web run bundle
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out wheels
      - run: PYTHON=python bash .ci/try-wheel wheels/*.whl
      - name: Archive the wheel's program
        env:
          NAME: kata-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          mkdir "$NAME" dist
          cp wheels/*.whl dist
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/kata* README.md LICENSE-* "$NAME"
          chmod +x "$NAME"/kata*
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --create "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
