"""The first Environment: a frozen graph of pre-rendered screens, played without a browser."""
