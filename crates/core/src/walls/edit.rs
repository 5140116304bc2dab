//! The editor’s changes to a draft.
