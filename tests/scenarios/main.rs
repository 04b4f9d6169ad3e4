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
mod friends;
mod house_rules;
mod many;
mod outages;
mod page;
mod places;
mod placing;
mod program;
mod replays;
mod restarts;
mod reviews;
mod salvo;
mod secrecy;
mod solo;
mod spectators;
mod stand_in;
mod storage;
mod styles;
mod tidy;
mod transcripts;
mod typed_input;
mod wire;
