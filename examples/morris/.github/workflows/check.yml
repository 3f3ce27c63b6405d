name: Check the rules

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # ruleslawyer is not on PyPI, so a package of that name there would be somebody else's.
      - name: Install ruleslawyer
        env:
          SOURCE: ${{ vars.RULESLAWYER_SOURCE }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set the repository variable RULESLAWYER_SOURCE to ruleslawyer's git+https address, or to the path of its wheel."
            exit 2
          fi
          python -m pip install "$SOURCE"
      - run: ruleslawyer check
      - run: ruleslawyer docs --out site
