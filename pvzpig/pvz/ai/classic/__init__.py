"""The levels easy, normal and hard, which play by rules of thumb."""
