//! The real bot, through serenity, against the stand-in for Discord.

mod support;

mod aiming;
mod battle;
mod challenges;
mod clocks;
mod delivery;
mod dms;
mod endings;
mod examples;
mod house_rules;
mod page;
mod placing;
mod program;
mod salvo;
mod secrecy;
mod stand_in;
mod styles;
mod transcripts;
mod typed_input;
mod wire;
