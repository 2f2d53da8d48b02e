"""The store as a folder on a disk. All threads, locks, syncing and retries are here."""
