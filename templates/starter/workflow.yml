name: Story
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # This repository's own copy of Plankwalk. To renew it, run: plankwalk new . --upgrade
      - run: npm install --global --offline --ignore-scripts ./.github/plankwalk.tar.gz
      # Saves of the latest tagged release before this commit are checked too.
      - run: |
          release=$(git describe --tags --abbrev=0 HEAD^ 2>/dev/null || true)
          plankwalk check . --strict --format github ${release:+--since "$release"}
      - run: plankwalk test .
