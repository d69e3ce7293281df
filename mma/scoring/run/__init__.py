"""A run's folder, its identity, and how it is filled and resumed."""
