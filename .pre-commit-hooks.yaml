- id: ruleslawyer-check
  name: ruleslawyer check
  description: Run every check on the project's games.
  entry: ruleslawyer check
  # Without --project, a folder that holds no game would check the shipped games, and pass.
  args: [--project, .]
  language: python
  pass_filenames: false
  # Deleting a file can break the rules too. An unchanged game is answered from the cache.
  always_run: true
