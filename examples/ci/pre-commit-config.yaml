# Copy to .pre-commit-config.yaml, and run `pre-commit install`.
# It uses the ruleslawyer that is on your PATH.
repos:
  - repo: local
    hooks:
      - id: ruleslawyer-check
        name: ruleslawyer check
        entry: ruleslawyer check --project .
        language: system
        pass_filenames: false
        always_run: true
