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
      # Saves of the last three tagged releases before this commit are checked too.
      - run: |
          mapfile -t since < <(git tag --merged HEAD --no-contains HEAD --sort=-creatordate --format='--since=%(refname:strip=2)' | head -3)
          plankwalk check . --strict --format github "${since[@]}"
      - run: plankwalk test .
