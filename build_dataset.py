"""Build a dataset from recorded traces: the same as `mma build`."""

import sys

from mma.cli import main

if __name__ == "__main__":
    main(["build", *sys.argv[1:]])
