"""TriPeaks and Weave: a layout of overlapping cards, cleared onto the waste."""
