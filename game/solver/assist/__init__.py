"""What Assist says: a hint, a mistake, a shot, a proof, or the chances."""
