"""Actions and values out of text, for traces and replies alike. It reads structure, never meaning, and runs nothing."""
