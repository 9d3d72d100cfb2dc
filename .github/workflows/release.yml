name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm test
      - run: npm run pack
      # The file names hold each package's version, so a tag that does not match all three fails here.
      - run: gh release create "$GITHUB_REF_NAME" brainkit{,-sdk,-sandbox}-"${GITHUB_REF_NAME#v}".tgz --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
