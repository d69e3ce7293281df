"""From replies to verdicts: rules first, and the judge for what they leave open."""
