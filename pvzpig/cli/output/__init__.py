"""What the shell prints: text, JSON, progress, and the commands that it suggests."""
