# A failure means that a client has changed: see "When a client changes" in CONTRIBUTING.md.
name: Newest clients

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: npm run update-clients
      - run: git diff -- '*package.json'
      - run: bash .ci/run
