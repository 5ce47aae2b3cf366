"""The owner's screens. Like all that is for the operator, they are plain English in the code."""
