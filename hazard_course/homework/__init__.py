"""Work that is set for one name and handed in: sheets and games, and the record of a check."""
