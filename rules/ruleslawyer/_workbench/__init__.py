"""The workbench: an editor's whole job, in pages that are served on this machine."""
