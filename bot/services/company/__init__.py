"""Playing with others: a group's standings, races and challenges."""
