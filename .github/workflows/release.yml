# With changesets on main, it opens a pull request that versions them. Merging that publishes.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  npm:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          registry-url: ${{ vars.NPM_REGISTRY }}
          package-manager-cache: false
      - run: pnpm install --frozen-lockfile
      - id: changesets
        uses: changesets/action@v2
        with:
          version-script: npm run release:version
          # Nothing is published until a maintainer who holds the scope has set the variable.
          publish-script: ${{ vars.NPM_REGISTRY && 'npm run release' || '' }}
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

  # After npm, since the runtime on JSR takes @kit/effects from there.
  jsr:
    needs: npm
    if: needs.npm.outputs.published == 'true' && vars.PUBLISH_TO_JSR == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v6
      - run: pnpm install --frozen-lockfile
      - run: npm run build
      - run: test-support/node_modules/.bin/deno publish
