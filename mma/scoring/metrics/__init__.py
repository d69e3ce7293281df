"""From verdicts to numbers: the table of metrics, rates, intervals and comparisons."""
