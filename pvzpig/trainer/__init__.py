"""Training `grandmaster`, and fitting the coach's estimates."""
