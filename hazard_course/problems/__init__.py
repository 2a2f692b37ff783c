"""Generates the problems of practice, homework and quizzes."""
