//! The editor’s drafts.
