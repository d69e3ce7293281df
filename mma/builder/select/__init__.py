"""Which steps of which traces get an overlay."""
