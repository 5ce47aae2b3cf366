"""What is particular to playing Scorpion from the cards in sight."""
