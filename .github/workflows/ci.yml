name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian 12 has the Python, Postgres and Redis that the game is written for, and a Chromium that is no snap.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # A test installs the released commit.
          persist-credentials: false
      - name: Let git read a checkout that another user owns
        run: git config --system --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2 # `make test` installs Firefox 115 with it.
      - run: .ci/run
