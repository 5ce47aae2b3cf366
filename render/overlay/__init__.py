"""What is drawn over the cards: the last move, the selection and advice."""
