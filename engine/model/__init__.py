"""Cards, moves, positions and errors: the values that every other layer works on."""
