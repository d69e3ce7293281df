"""Every option, defined once. Flags, Python keywords and files all come from these dataclasses.

The command line imports this package to print its help, so nothing slow is imported until options are checked.
"""
