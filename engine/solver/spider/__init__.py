"""Spider and Simple Simon: cards build in any suit, but move and leave in one."""
