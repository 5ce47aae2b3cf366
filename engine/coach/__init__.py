"""The coach's reasoning. It returns facts, and leaves the wording to others."""
