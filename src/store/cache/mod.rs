//! What is read too often to ask the database for. Memory is changed together with the stored row.

mod memberships;
mod preferences;
mod visits;

pub(super) use preferences::mark_absent;
