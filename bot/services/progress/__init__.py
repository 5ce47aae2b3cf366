"""What games add up to: results, trophies, rankings, and sharing them."""
