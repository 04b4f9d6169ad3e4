//! What each request does. A handler reads as parse, act, answer. Commands are declared in `input/slash.rs`.

mod autocomplete;
mod board;
mod challenge;
mod console;
mod context;
mod daily;
mod ending;
mod fire;
mod hint;
mod matches;
mod membership;
mod moderation;
mod place;
mod privacy;
mod refusal;
mod refusal_text;
mod replay;
mod reply;
mod resolve;
mod resolve_typed;
mod review;
mod router;
mod settings;
mod share;
mod stats;
mod status;
mod time;
mod tournament;
mod watch;

pub use autocomplete::{suggest_daily_targets, suggest_targets};
use context::MatchContext;
pub use matches::suggest_matches;
pub use refusal::Refusal;
use reply::CommandResult;
pub use reply::{Interim, Reply, send_in_time};
pub use router::answer;
