"""What scenes are made of, and what they may ask of the device."""
