//! Making new levels from a seed.
