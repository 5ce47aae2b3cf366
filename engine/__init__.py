"""The games, in layers that import one way. It does no I/O, but for reading its own tables."""
