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
      # If you installed Plankwalk from a repository or a tarball, name that here instead.
      - run: npm install --global "$(npm pack --silent plankwalk@VERSION)"
      - run: plankwalk check . --strict --format github
      - run: plankwalk test .
