# Copy to .github/workflows/rules.yml. In the repository's settings, set the variable
# RULESLAWYER_SOURCE, and choose GitHub Actions as the source for Pages.
name: Rules

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # diff reads the base branch
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      # ruleslawyer is not on PyPI, so a package of that name there would be somebody else's.
      - name: Install ruleslawyer
        id: install
        env:
          SOURCE: ${{ vars.RULESLAWYER_SOURCE }}
        run: python -m pip install "${SOURCE:?Set RULESLAWYER_SOURCE to a git+https address or a wheel}"

      - name: Check the rules
        run: ruleslawyer check --project . --format github --junit build/junit.xml

      - name: Say what this pull request changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        env:
          BASE: ${{ github.base_ref }}
        run: ruleslawyer diff "origin/$BASE" --project . --format github

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: junit
          path: build/junit.xml

      - name: Build the site
        run: ruleslawyer docs --project . --out build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
