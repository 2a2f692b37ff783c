"""The homework of earlier releases, kept so that stored work reopens with its questions."""
