name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # `ruleslawyer diff` reads the base branch
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: site-and-reports
          path: build
