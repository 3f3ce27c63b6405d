"""From a publisher's file to the chapters of a project."""
