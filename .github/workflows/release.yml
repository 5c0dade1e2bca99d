# Builds the command, the C library and the wheel for each system. A tag such as v0.2.0 also gets a
# draft release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Linux builds need a C library as new as the runner's, so those runners are the oldest.
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      NAME: ninefold-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the command and the C library
        run: |
          cargo build --locked --release -p ninefold-cli -p ninefold-c
          target/release/sudoku solve examples/puzzles.txt
          crates/c/install "$NAME"
          mkdir "$NAME/bin" dist
          cp target/release/sudoku "$NAME/bin"
          cp README.md LICENSE-* THIRD-PARTY-LICENCES.txt crates/print/fonts/OFL.txt "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --locked --release --out wheels --target-dir target-wheel
      - name: Try the wheel
        run: |
          python -m pip install wheels/*.whl
          python -c 'import ninefold; assert ninefold.count("." * 16) == 288'
          cp wheels/*.whl dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Ninefold $GITHUB_REF_NAME" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
