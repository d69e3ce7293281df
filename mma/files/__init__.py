"""Files as people save them, and the data folders that travel with the package."""
