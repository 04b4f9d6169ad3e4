//! The real bot, through serenity, against the stand-in for Discord.

mod support;

mod battle;
mod challenges;
mod clocks;
mod delivery;
mod dms;
mod endings;
mod examples;
mod page;
mod placing;
mod program;
mod secrecy;
mod stand_in;
mod transcripts;
mod typed_input;
mod wire;
