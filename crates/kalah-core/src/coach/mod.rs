//! Hints, reviews and puzzles.
