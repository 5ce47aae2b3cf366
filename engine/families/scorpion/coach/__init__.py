"""What can be told of a game of Scorpion from the cards in sight."""
