//! What is read too often to ask the database for. Memory is changed together with the stored row.

mod languages;
mod memberships;
mod preferences;

pub(super) use preferences::{edit_settings_row, mark_absent};
