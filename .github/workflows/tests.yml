name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm test

  all:
    runs-on: ubuntu-latest
    # Ubuntu has its browsers only as snaps. This is also the oldest Node that is supported.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
