"""Facts in; what the page draws and says out, as JSON."""
