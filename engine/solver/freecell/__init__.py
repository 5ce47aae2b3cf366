"""FreeCell: every card in sight, and four cells to park them in."""
