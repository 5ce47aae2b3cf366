"""What can go wrong with the database, in terms that need no SQL."""


class StorageError(Exception):
    """A read or write failed (a full disk, a lock) and its transaction was rolled back."""


class UnusableDatabase(Exception):
    """The file cannot be used, and was left untouched. The message says why."""
