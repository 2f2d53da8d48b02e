"""The controls that pygame-gui runs. It takes as long to load as the rest of the launch, so import these late."""
