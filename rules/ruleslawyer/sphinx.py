"""The Sphinx extension. Add "ruleslawyer.sphinx" to `extensions` in conf.py."""

from ruleslawyer._site.extension import setup

__all__ = ["setup"]
