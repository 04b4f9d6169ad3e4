//! What the bot says. Anything public is made from a [`MatchView`], which holds no live fleet.

mod alerts;
mod battle;
mod boards;
mod card;
mod console;
mod console_buttons;
pub mod crew;
pub mod daily;
mod ending;
mod fleet;
mod help;
mod hint;
mod keypad;
mod lead;
mod leaderboard;
mod list;
mod moderation;
mod notices;
mod own_boards;
mod panel;
mod parts;
mod public_grid;
mod replay;
mod review;
mod rules;
mod settings;
mod ship_keypad;
mod shots;
mod stats;
mod status;
#[cfg(all(test, feature = "sandbox"))]
mod tests;
mod tournament;
mod watch;

pub use alerts::{alert, alerts_started};
pub use battle::both_targets;
pub use boards::RenderOptions;
pub use card::{
    card, rematch_accepted, rematch_offered, rematch_outcome, rematch_wanted, thread_card, thread_name,
};
pub use console::{Console, ConsoleMode};
pub use ending::{Finished, with_verdict};
pub use help::help;
pub use hint::hint;
pub use leaderboard::{ask_to_end_season, leaderboard, season_ended};
pub use list::{MatchEntry, matches};
pub use moderation::{history, voided};
pub use notices::{pause_answer, pause_request, reminder, turn_in_brief, undelivered, went_on};
pub use own_boards::OwnBoards;
pub use panel::{PanelMode, example_placement, panel, panel_outdated, panel_over};
pub use parts::{
    Reader, USUAL_EXAMPLE, channel_link, deadline, example_shots, label, match_label, name, relative_time,
    ship_list,
};
pub use public_grid::PublicGrid;
pub use replay::GifStatus;
pub use review::Review;
pub use settings::{SettingsPanel, preferences, weekly_plan, welcome};
pub use stats::{Stats, stats};
pub use status::{result, status};
pub use tournament::{
    Standings, StandingsCopy, announcement, ask_to_cancel, ask_to_leave, page_of, standings, start_reminder,
};
pub use watch::{WatchMode, spectate, stop_which, watch_stopped};
