//! The textbook searches, step by step.
