"""The ways in which an action is written down, in traces and in replies alike. All is parsed; nothing is run."""
