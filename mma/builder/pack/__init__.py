"""What a build draws from: payloads, templates and fonts."""
