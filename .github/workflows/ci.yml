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

  # The test suite assumes Linux, so the other systems get the tarball, as a user would.
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v6
      - run: pnpm install --frozen-lockfile
      - run: npm run pack
      - uses: actions/upload-artifact@v7
        with:
          name: tarball
          path: |
            kit-cli-*.tgz
            scripts/smoke.mjs

  smoke:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - uses: actions/download-artifact@v8
        with:
          name: tarball
      - run: npm install --global ./kit-cli-*.tgz
      - if: runner.os == 'Windows'
        run: node scripts/smoke.mjs powershell.exe pwsh.exe "$PROGRAMFILES/Git/bin/bash.exe"
      - if: runner.os == 'macOS'
        run: node scripts/smoke.mjs /bin/sh
