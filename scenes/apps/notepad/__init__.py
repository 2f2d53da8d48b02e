"""The Notepad, which lies under every app."""
