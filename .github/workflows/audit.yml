name: Audit

on:
  push:
    branches: [main]
  pull_request:
  # An advisory can appear when nothing here has changed.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: node scripts/bootstrap.mjs && npm run check:advisories
