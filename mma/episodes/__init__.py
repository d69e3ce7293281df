"""Episodes: frozen graphs of screens, played without a browser and judged by oracles over their state."""
