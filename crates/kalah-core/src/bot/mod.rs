//! The opponent, at each of its levels.
