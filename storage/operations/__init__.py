"""The owner's figures, blocks and announcements, and the database's own upkeep."""
