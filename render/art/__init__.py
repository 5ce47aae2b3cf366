"""The cards, and the suits, courts and symbols that are printed on them."""
