//! The real bot, through serenity, against the stand-in for Discord.

mod support;

mod aiming;
mod battle;
mod challenges;
mod chaos;
mod clocks;
mod delivery;
mod dms;
mod endings;
mod examples;
mod fixtures;
mod house_rules;
mod outages;
mod page;
mod placing;
mod program;
mod restarts;
mod salvo;
mod secrecy;
mod stand_in;
mod storage;
mod styles;
mod transcripts;
mod typed_input;
mod wire;
