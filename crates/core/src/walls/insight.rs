//! What the editor says about a level.
