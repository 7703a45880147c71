name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: "20.19"
          cache: npm
      - run: npm ci
      # Before the tests, so that a tag which disagrees with the version fails at once.
      - run: npm run release -- --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - run: npm test
      - run: cp CHANGELOG.md release/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release/

  # A job of its own, so that no dependency's code runs with the right to write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: >-
          gh release create "$GITHUB_REF_NAME" strangers.zip system.json
          --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
