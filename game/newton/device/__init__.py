"""Routes the pen and the keys to the top scene, and draws when something has changed."""
