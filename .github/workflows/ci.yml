name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 22, 24]
    # Debian, for its Chromium and PostgreSQL packages.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # .ci/run installs Hugo and MkDocs with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: bash .ci/run
        env:
          CONTRACT_BASE: ${{ github.event.pull_request.base.sha || (!github.event.created && !github.event.forced && github.event.before) || 'HEAD~1' }}
