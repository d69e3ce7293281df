"""Many-step tasks: the Environment and Suite protocols, the one rollout loop, and the rules for its verdict."""
