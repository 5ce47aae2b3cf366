"""Games and moves as text: records, what people type, and the packed forms."""
