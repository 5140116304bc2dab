//! What only the page needs.

mod convert;
