"""The parts of reading a typed move: its words, what they mean, and why it fails."""
