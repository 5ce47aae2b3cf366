"""Finding one's way: help, menus, settings and rules."""
