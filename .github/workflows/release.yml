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

  # Each version of the CLI gets a release with its tarball, whether or not anything goes to a registry.
  tarball:
    needs: npm
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v6
      - run: pnpm install --frozen-lockfile
      - name: Attach the tarball, unless this version has one
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node -p 'require("./packages/cli/package.json").version')
          tag="@kit/cli@$version"
          if gh release view "$tag" --json assets --jq '.assets[].name' | grep -q '\.tgz$'; then exit 0; fi
          npm run pack
          gh release view "$tag" >/dev/null || gh release create "$tag" --target "$GITHUB_SHA" --notes-file packages/cli/CHANGELOG.md
          gh release upload "$tag" "kit-cli-$version.tgz"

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
