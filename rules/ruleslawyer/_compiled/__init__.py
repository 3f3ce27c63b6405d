"""Compiles the checked form to WebAssembly, and plays whole games there."""
