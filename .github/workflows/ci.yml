name: CI

on:
  pull_request:
  # The release workflow calls it for each push to main.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # The release check upgrades from the last release's commit.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: bash .ci/run
