"""`pvzpig run`: reading a batch file, and running its lines."""
