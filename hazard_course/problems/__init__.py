"""Families of problems, for practice and for homework."""
