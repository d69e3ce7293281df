"""Failures that are explained to the user. A message names the place, the cause and the fix."""


class MmaError(Exception):
    """The work failed. The command line prints the message and exits with 1."""


class InputError(MmaError):
    """Wrong usage or unusable input. The command line prints the message and exits with 2."""
