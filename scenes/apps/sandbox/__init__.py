"""The Sandbox, where every ball and ray is in view."""
