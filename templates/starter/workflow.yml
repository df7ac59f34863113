name: Story
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # This repository's own copy of Plankwalk. To renew it, run: plankwalk new . --upgrade
      - run: npm install --global --offline --ignore-scripts ./.github/plankwalk.tar.gz
      - run: plankwalk check . --strict --format github
      - run: plankwalk test .
