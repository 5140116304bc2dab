//! What only the page needs.

mod convert;
mod edit;
mod generate;
mod judge;
