//! What a player is owed in their DM, and the fleet panels that the battle outdates.

use super::planner::Planner;
use super::task::{Dm, Task};
use crate::discord::api::SentMessage;
use crate::discord::delivery::shown::{Audience, DmKind, MessageKind, TurnVersion};
use crate::discord::delivery::state::{DmState, MatchDelivery};
use crate::discord::ui::messages::{self, ConsoleMode, PanelMode, Reader, RenderOptions};
use crate::discord::ui::{Aim, Message};
use crate::game::Side;
use crate::matches::{PlaySite, Private, Progress, UserId, Via};
use crate::text::say;

impl Planner<'_> {
    fn panel(&self, options: RenderOptions, owner: UserId, via: Via) -> Private<Message> {
        match self.state.own_fleet(owner) {
            Some(fleet) => messages::panel(options, &self.view(), &fleet, via, PanelMode::Fleet),
            None => messages::panel_over(options.language, &self.view()).into(),
        }
    }

    /// Takes the buttons off a fleet panel. Only the replica that sent an ephemeral one has its token.
    pub(super) fn close_panel(&self, delivery: &mut MatchDelivery, side: Side) -> Option<Task> {
        let (state, has_dms) = (self.state, self.ownership.dms);
        let is_due =
            |panel: &mut SentMessage| state.progress() > Progress::Placing && (has_dms || panel.is_ephemeral);
        let sent = delivery.dms[side].panels.extract_if(.., is_due).next()?;
        let (owner, via) = (self.person(side)?, if sent.is_ephemeral { Via::Channel } else { Via::Dm });
        let can_attach = via == Via::Dm || !delivery.channel_at(Audience::main(state.venue)).lacks_files;
        // A panel is in its owner's DM, or is ephemeral.
        let message = self.panel(self.players[side].with_files(can_attach), owner, via).open_for(owner)?;
        Some(Task::Correct(sent, message))
    }

    /// Takes the fleet off the DM's panel, once it has been changed from somewhere else.
    fn outdate_panel(&self, dm: &mut DmState, side: Side) -> Option<Task> {
        dm.panel_shows.take_if(|shown| Some(*shown) < self.state.fleet_changed_by(side))?;
        let sent = dm.panels.iter().find(|panel| !panel.is_ephemeral)?.clone();
        Some(Task::Correct(sent, messages::panel_outdated(self.players[side].language, &self.view(), side)))
    }

    pub(super) fn for_dm(&self, delivery: &mut MatchDelivery, side: Side) -> Option<Task> {
        let (state, options) = (self.state, self.players[side]);
        let (progress, venue, language) = (state.progress(), state.venue, options.language);
        let to = self.person(side).filter(|_| self.ownership.dms)?;
        let latest = &mut delivery.dms[side].latest;
        if let Some(offer) =
            latest.take_if(|it| it.stamp.progress == Progress::Challenge && progress > Progress::Challenge)
        {
            return Some(Task::Correct(offer.sent, messages::rematch_outcome(language, &self.view())));
        }
        if let Some(task) = self.outdate_panel(&mut delivery.dms[side], side) {
            return Some(task);
        }
        let channel = delivery.channel_at(Audience::main(venue));
        let error =
            channel.blocked(progress).filter(|_| venue.site != PlaySite::Dms || state.seats().is_none());
        // What the channel could not be told goes by DM.
        let is_blocked = error.is_some() || state.is_bot_removed();
        let was_missed = is_blocked && self.was_missed(delivery, side);
        let DmState { cursor, wanted, latest, .. } = &delivery.dms[side];
        let why = || error.map(|error| error.explain(language, venue.main_channel()));
        let dm = |message: Private<Message>, kind: DmKind, shows| {
            let advice =
                why().filter(|_| state.is_under_way()).map(|why| say!(language, "trouble-in-dm", why));
            let nonce = self.nonce(Audience::Player(side), &kind.letter().to_string());
            let message = message.map(|message| message.optional_lines(advice));
            Dm { side, to, message, brief: None, kind, at: progress, shows, nonce }
        };
        let Some(seats) = state.seats() else {
            let (message, shows) = match side {
                _ if cursor.handled.is_some() => return None,
                // They played the last match by DM, so that is where they are looking.
                Side::Guest if venue.site == PlaySite::Dms && self.guest_takes_challenges => {
                    (messages::rematch_wanted(language, &self.view())?, MessageKind::Offer(self.stamp()))
                }
                Side::Host if was_missed && progress == Progress::Challenge => (
                    Message::new(say!(language, "trouble-challenge", why = why()?)),
                    MessageKind::Progress(progress),
                ),
                _ => return None,
            };
            return Some(Task::Dm(dm(message.into(), DmKind::Update, shows)));
        };
        // A DM says where the match is, so it waits until that is known.
        if !venue.has_bot || self.awaits_thread() {
            return None;
        }

        let (uses_dm, may_fire) = (self.uses_dm(&seats[side]), state.shooter(to).is_ok());
        let stamp = TurnVersion::for_player(state, side);
        let console = |kind| {
            let aim = latest.as_ref().and_then(|latest| latest.aim_at(stamp)).unwrap_or_default();
            let message = self.console(options, side, Via::Dm, (&aim, ConsoleMode::Plain))?;
            Some(dm(message, kind, MessageKind::Console(stamp, aim, ConsoleMode::Plain)))
        };
        if let Some(event) = wanted.filter(|_| may_fire) {
            let nonce = self.nonce(Audience::Player(side), &format!("w{:03x}", (event.0 >> 22) & 0xfff));
            return Some(Task::Dm(Dm { nonce, ..console(DmKind::Update)? }));
        }
        if cursor.handled < self.owed_by_dm(side) && (uses_dm || was_missed) {
            return Some(Task::Dm(match progress {
                Progress::Placing => {
                    dm(self.panel(options, to, Via::Dm), DmKind::Update, MessageKind::panel(state, side))
                }
                Progress::Turn(_) => Dm {
                    brief: Some(messages::turn_in_brief(language, &self.view(), side, may_fire)),
                    ..console(DmKind::Update)?
                },
                Progress::Challenge | Progress::Over => {
                    let ending = messages::status(options, &self.view(), Reader::Player(side));
                    dm(ending.into(), DmKind::Update, MessageKind::Progress(progress))
                }
            }));
        }
        // A console that shows the request for a pause has asked them already.
        let is_shown = |kind| kind == DmKind::Pause && latest.as_ref().is_some_and(|it| it.stamp == stamp);
        if let Some((kind, at)) =
            self.notices_due(delivery, side).find(|&(kind, _)| (uses_dm || is_blocked) && !is_shown(kind))
        {
            let shows = MessageKind::Notice(self.shows_notice(side, kind, at));
            let notice = match kind {
                DmKind::Pause => console(kind)?,
                _ => dm(self.notice(options, kind, side, Via::Dm)?.into(), kind, shows),
            };
            return Some(Task::Dm(Dm { at, ..notice }));
        }
        self.correct_latest(&mut delivery.dms[side], side, uses_dm || is_blocked)
    }

    /// How far a player's DM must have been brought by a new message, if one is due at all.
    pub(super) fn owed_by_dm(&self, side: Side) -> Option<Progress> {
        let (state, progress) = (self.state, self.state.progress());
        match progress {
            // A race calls a player once, and not at all for a fleet that is ready. Its shots are told by edits.
            Progress::Placing if state.terms.is_race => state.is_unready(side).then_some(progress),
            Progress::Turn(_) if state.terms.is_race => Some(Progress::Turn(0)),
            // An opponent's streak is told once, when it ends.
            _ if state.waits_for(!side) && state.shots().last().is_some_and(|shot| shot.by != side) => None,
            _ => Some(progress),
        }
    }

    /// Whether a blocked channel has not been told of this turn, or cannot call this player to it.
    fn was_missed(&self, delivery: &MatchDelivery, side: Side) -> bool {
        let (venue, progress) = (self.state.venue, Some(self.state.progress()));
        let channel = delivery.channel_at(Audience::main(venue));
        let is_ping_pending = channel.pending_ping == progress
            && self.state.waits_for(side)
            && self.route_for_turn(delivery, Audience::main(venue), venue.main_channel()).is_none();
        !channel.cursor.is_busy() && (channel.cursor.arrived < progress || is_ping_pending)
    }

    /// Keeps a DM's last console true when no newer message follows it.
    fn correct_latest(&self, dm: &mut DmState, side: Side, is_told_here: bool) -> Option<Task> {
        let (options, stamp) = (self.players[side], TurnVersion::for_player(self.state, side));
        let is_stale = std::mem::take(&mut dm.cursor.is_console_stale);
        let mut latest = dm.latest.take_if(|latest| latest.stamp != stamp || is_stale)?;
        let (sent, is_same_turn) = (latest.sent.clone(), latest.stamp.is_same_turn(stamp));
        if stamp.progress == Progress::Over || !is_told_here && !is_same_turn {
            return Some(Task::Correct(sent, messages::went_on(options.language, &self.view())));
        }
        if !is_same_turn {
            latest.aim = Aim::default();
        }
        (latest.mode, latest.stamp) = (latest.mode_at(stamp), stamp);
        let message =
            self.console(options, side, Via::Dm, (&latest.aim, latest.mode))?.open_for(self.person(side)?)?;
        dm.latest = Some(latest);
        Some(Task::Correct(sent, message))
    }
}
