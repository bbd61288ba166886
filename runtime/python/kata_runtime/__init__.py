"""Loads a Python solution and answers the protocol in docs/architecture.md."""
