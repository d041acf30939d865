name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  all:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's Chromium is a snap.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - if: ${{ !cancelled() && hashFiles('ci-results/balance.md') != '' }}
        run: cat ci-results/balance.md >> "$GITHUB_STEP_SUMMARY"
