name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The script installs its browsers by their Debian names. On Ubuntu those would be snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      # The tests install the checkout by its git URL, and in a container it belongs to another user.
      - run: git config --global --add safe.directory '*'
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: bash .ci/run
      - run: npm run test:slow
