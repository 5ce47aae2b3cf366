"""What every request passes: blocks, counts and the health check."""
