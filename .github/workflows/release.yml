name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TUMBLEWALL_SITE: ${{ vars.TUMBLEWALL_SITE }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - name: Require the site that links point to
        run: ': "${TUMBLEWALL_SITE:?set this repository variable to the address of the site}"'

  command-line:
    needs: check
    strategy:
      matrix:
        include:
          # Built on Debian 12, the program runs with an older glibc than the runner's.
          - { os: ubuntu-24.04, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu }
          - {
              os: ubuntu-24.04-arm,
              container: "rust:1-bookworm",
              target: aarch64-unknown-linux-gnu,
            }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: tumblewall${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
          mkdir licences
          rust="$(rustc --print sysroot)/share/doc/rust"
          cp notices/command-line.txt licences/crates.txt
          cp "$rust/COPYRIGHT-library.html" "$rust"/licenses/{MIT,Unicode-3.0}.txt licences
          tar -czf "tumblewall-$TARGET.tar.gz" LICENSE licences -C "target/$TARGET/release" "$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: tumblewall-*.tar.gz

  javascript:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: |
          cargo xtask build
          npm pack --ignore-scripts
          cp www/dist/tumblewall.js www/dist/NOTICES.txt .
      - uses: actions/upload-artifact@v7
        with:
          name: javascript
          path: |
            tumblewall-*.tgz
            tumblewall.js
            NOTICES.txt

  publish:
    needs: [command-line, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: assets
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes assets/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
