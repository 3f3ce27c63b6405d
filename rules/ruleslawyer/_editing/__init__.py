"""Changes to a project's own files, worked out and checked before any is written."""
