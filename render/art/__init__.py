"""The drawings, as outlines in a 100-unit square."""
