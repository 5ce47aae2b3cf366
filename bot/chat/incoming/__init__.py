"""From an update to a turn: received, stored, queued and dispatched."""
