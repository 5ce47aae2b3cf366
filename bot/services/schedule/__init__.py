"""What happens at a set time: the one schedule, and the jobs on it."""
