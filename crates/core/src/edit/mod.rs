//! Changing a draft, and what the editor says about a level.
