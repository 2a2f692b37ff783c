"""A quiz on paper: numbered copies for a room, and a key to mark them by hand."""
