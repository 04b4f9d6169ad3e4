//! The messages of a made-up match.

use std::sync::Arc;
use std::time::Duration;

use crate::clock::Clock;
use crate::discord::ui::limits::CONTENT_CHARS;
use crate::discord::ui::messages::{Console, ConsoleMode, Finished, PublicGrid, RenderOptions};
use crate::discord::ui::{Aim, File, Message, Payload, Renderer};
use crate::game::{Rules, Side};
use crate::matches::{
    Action, ActionRequest, Challenge, ChannelId, GameTime, Match, MatchId, Pace, PhaseView, PlaySite, Player,
    Snowflake, Terms, UserId, Venue, Via,
};
use crate::players::Style;
use crate::render;
use crate::text::Language;

const TURN_TIME: Duration = Duration::from_mins(10);

pub struct Samples {
    /// Each kind of message, by name.
    pub kinds: [(&'static str, Payload); 5],
    /// The emoji grid, with no buttons.
    pub grid: Payload,
}

/// No Discord id is this low, and no match has this one's number: a press on its buttons reaches nothing.
fn player(side: Side) -> Player {
    let (id, name) = if side == Side::Host { (10, "Red") } else { (11, "Blue") };
    Player { id: UserId(id), name: name.into() }
}

/// The match in mid-battle, and once it has ended.
fn play(channel: ChannelId) -> Option<(Match, Match)> {
    let apply = |state: &Match, side, action| {
        let request = ActionRequest { by: player(side), event: Snowflake(1), expected: None, action };
        state.apply(&request, GameTime(0), &mut rand::make_rng()).ok()
    };
    let challenge = Challenge { starter: Some(Side::Host), ..Challenge::new(player(Side::Host), None) };
    let terms = Terms {
        rules: Rules::CLASSIC,
        pace: Pace::Normal,
        turn_time: TURN_TIME,
        is_rated: false,
        is_race: false,
    };
    let venue =
        Venue { guild: None, channel, has_bot: true, has_threads: false, site: PlaySite::Here, moved: None };
    let mut state = Match::new(MatchId(0), venue, terms, challenge, Snowflake(0), GameTime(0) + TURN_TIME);
    for (side, action) in
        [(Side::Guest, Action::Accept), (Side::Host, Action::Ready), (Side::Guest, Action::Ready)]
    {
        state = apply(&state, side, action)?;
    }
    // Every third cell, which sinks nothing and ends in the last corner.
    for cell in Rules::CLASSIC.size.cells().step_by(3) {
        for side in Side::BOTH {
            state = apply(&state, side, Action::Fire { cells: vec![cell], from: Via::Channel })?;
        }
    }
    let ended = apply(&state, Side::Guest, Action::Resign)?;
    Some((state, ended))
}

pub async fn make(renderer: &Renderer, channel: ChannelId) -> Option<Samples> {
    let (state, ended) = play(channel)?;
    let now = Clock::new().time();
    let (view, ended) = (state.view(now), ended.view(now));
    let (PhaseView::Battle(battle), finished) = (&view.phase, Finished::of(&ended)?) else { return None };
    let (language, host) = (Language::ENGLISH, player(Side::Host).id);
    let options = |style| RenderOptions { language, style, has_pictures: true, has_embeds: false };
    let grid = PublicGrid {
        owner: Side::Host,
        news_since: None,
        is_call: false,
        opens_a_thread: false,
        watchers: 0,
    };
    let console = Console {
        options: options(Style::Emoji),
        view: &view,
        battle,
        via: Via::Channel,
        aim: &Aim::default(),
        mode: ConsoleMode::Plain,
    };
    let gif = render::gif(&finished.revealed.replay, &|| Some(()))?;
    let gif = Arc::new(File::ready("battleship.gif".to_owned(), gif));
    let finish =
        async |message: Message| renderer.finish(&message.note("A rehearsal. This match is made up.")).await;

    let emoji = finish(grid.message(options(Style::Emoji), &view, battle)).await;
    let console = finish(console.message(&state.own_fleet(host)?).open_for(host)?).await;
    // The bot counts a message's length in code points, which Discord does not document.
    let filler = ".".repeat(CONTENT_CHARS.checked_sub(console.content.chars().count() + 1)?);
    Some(Samples {
        grid: emoji.clone().text_only(),
        kinds: [
            ("an emoji grid", emoji),
            ("a picture", finish(grid.message(options(Style::Image), &view, battle)).await),
            ("a GIF", finish(finished.animation(language, Message::default(), gif)).await),
            ("five rows of buttons", console.clone()),
            ("the longest message", console.with_line(&filler)),
        ],
    })
}
