name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # The image has Rust, Python, Chrome and Firefox.
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # It fetches mdBook and actionlint.
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
        env:
          TUMBLEWALL_CHROMIUM: google-chrome
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
