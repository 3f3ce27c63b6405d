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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # `ruleslawyer diff` reads the base branch
      - uses: actions/setup-python@v7
        with:
          # The last is the default, and .ci/run finds the newest.
          python-version: |
            3.x
            3.11
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: site-and-reports
          path: build

  # .ci/run needs Debian, so the other systems do what a user would do first.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install .
      - name: Check a new project of each kind
        working-directory: ${{ runner.temp }}
        run: |
          mkdir Règles && cd Règles
          for kind in hex map grid cards; do
            ruleslawyer new "my-$kind" --kind "$kind"
            ruleslawyer check --project "my-$kind" --format github
          done
      - name: Use the other commands on one of them
        working-directory: ${{ runner.temp }}/Règles/my-hex
        run: |
          ruleslawyer errata my-hex roomier-hexes
          ruleslawyer mutate my-hex --score-only --min-score 50
          ruleslawyer conform my-hex -- ruleslawyer serve-engine my-hex
          ruleslawyer docs --out site --pdf
          python -m pytest -q
