//! A level as the bits of a link.
