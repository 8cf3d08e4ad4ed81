//! Exact values and perfect play.
