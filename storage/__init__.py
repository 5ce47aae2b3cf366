"""SQLite storage, spoken to in whole operations."""
