//! Making levels from a seed.
