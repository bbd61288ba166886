"""The entry point. It is tiny because, unlike the package, it is compiled on every run."""

import os
import sys

# Set by PYTHONSAFEPATH or not, the package must be found.
sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from kata_runtime import ambient, serve  # noqa: E402

if sys.argv[1:] == ["prepare"]:
    ambient.prepare()
else:
    serve.main()
