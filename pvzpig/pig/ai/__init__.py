"""The computer players of Pig, and the solver behind the best of them."""
