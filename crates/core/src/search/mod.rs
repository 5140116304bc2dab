//! The textbook searches, over one trait.
