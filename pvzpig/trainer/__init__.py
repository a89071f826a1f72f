"""`master`, compiled: training it, judging rules with it, and making lawns and puzzles."""
