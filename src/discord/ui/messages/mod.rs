//! What the bot says. Anything public is made from a [`MatchView`], which holds no live fleet.

mod aim;
mod battle;
mod boards;
mod card;
mod ending;
mod hint;
mod list;
mod notices;
mod own_boards;
mod panel;
mod parts;
mod replay;
mod review;
mod shots;
mod stats;
mod status;
#[cfg(all(test, feature = "sandbox"))]
mod tests;
mod watch;

pub use aim::{Aiming, aim_panel};
pub use battle::both_targets;
pub use boards::RenderOptions;
pub use card::{card, rematch_accepted, rematch_wanted, thread_card, thread_name};
pub use ending::{Finished, with_verdict};
pub use hint::hint;
pub use list::{MatchEntry, matches};
pub use notices::{reminder, undelivered};
pub use own_boards::{OwnBoards, turn_notice};
pub use panel::{PanelMode, example_placement, panel, panel_over};
pub use parts::{Reader, USUAL_EXAMPLE, channel_link, example_shots, label, match_label, name};
pub use replay::GifStatus;
pub use review::Review;
pub use shots::log;
pub use stats::{Stats, leaderboard, stats};
pub use status::{result, status};
pub use watch::{WatchMode, spectate, watch_prompt, watch_stopped};
