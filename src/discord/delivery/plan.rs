//! Decides the next thing that an audience is owed. No I/O and no clock.

use super::ownership::Ownership;
use super::state::{ChannelState, DmKind, DmState, MatchDelivery};
use super::{Audience, Shows};
use crate::discord::api::{InteractionToken, SentMessage};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, PanelMode, Reader, RenderOptions};
use crate::game::{BySide, Side};
use crate::matches::{
    ChannelId, Match, MatchView, PhaseView, PlaySite, Private, Progress, Seat, Timestamp, UserId, Via,
};
use crate::text::say;

pub enum Task {
    Post(Post),
    Dm(Dm),
    /// Opens a thread of this name under the match's card. With no card, the match goes to the DMs.
    OpenThread(Option<SentMessage>, String),
    /// Removes the buttons that no longer work from a card or a panel. It is tried once.
    RemoveButtons(SentMessage, Message),
}

/// A public message.
pub struct Post {
    pub by: SendBy,
    /// A message to edit instead, if that can be done.
    pub replaces: Option<SentMessage>,
    pub message: Message,
    pub shows: Shows,
    pub nonce: String,
}

pub struct Dm {
    pub side: Side,
    pub to: UserId,
    pub message: Private<Message>,
    pub kind: DmKind,
    pub nonce: String,
}

pub enum SendBy {
    Channel(ChannelId),
    FollowUp(InteractionToken),
    /// The bot can only reply there, and the message to edit still has its token.
    EditOnly,
}

/// A match, and all else that its messages depend on.
pub struct Planner<'a> {
    pub state: &'a Match,
    pub ownership: Ownership,
    pub epoch: Timestamp,
    pub channel: RenderOptions,
    pub players: BySide<RenderOptions>,
    pub guest_takes_challenges: bool,
}

impl Planner<'_> {
    pub fn next(&self, delivery: &mut MatchDelivery, audience: Audience) -> Option<Task> {
        let venue = self.state.venue;
        match audience {
            // A shot and the computer's answer to it are told together.
            _ if self.state.waits_for_computer() => None,
            Audience::Player(side) => {
                self.close_panel(delivery, side).or_else(|| self.for_player(delivery, side))
            }
            _ if !self.ownership.channels || venue.is_bots_dm() => None,
            Audience::Channel => self
                .open_thread(&delivery.channel)
                .or_else(|| self.for_channel(delivery, audience, venue.channel)),
            Audience::Thread => self.for_channel(delivery, audience, venue.thread()?),
        }
    }

    fn view(&self) -> MatchView {
        self.state.view(self.epoch)
    }

    fn awaits_thread(&self) -> bool {
        self.state.venue.site == PlaySite::NewThread && self.state.is_under_way()
    }

    fn open_thread(&self, ChannelState { card, error, cursor, .. }: &ChannelState) -> Option<Task> {
        let seats = self.state.seats().filter(|_| self.awaits_thread())?;
        let awaits_card = card.is_none() && error.is_none() && cursor.handled < Some(Progress::Placing);
        let name = messages::thread_name(self.channel.language, self.state.id, seats);
        (!awaits_card).then(|| Task::OpenThread(card.as_deref().cloned().filter(|_| error.is_none()), name))
    }

    fn for_channel(&self, delivery: &mut MatchDelivery, audience: Audience, id: ChannelId) -> Option<Task> {
        let (state, channel) = (self.state, delivery.channel_of(audience));
        let (progress, has_bot) = (state.progress(), state.venue.has_bot);
        if channel.blocked(progress).is_some() || state.is_bot_removed() {
            return None;
        }
        let options = self.channel.with_files(!channel.lacks_files);
        let card = || match audience {
            Audience::Thread => messages::thread_card(options.language, &self.view()),
            _ => messages::card(options.language, &self.view()),
        };
        let (shows_turns, is_over) = (state.venue.play_channel() == Some(id), progress == Progress::Over);
        // A channel that the match has left is told of its start and its end, and of no turn.
        let owed = if shows_turns || is_over { progress } else { progress.min(Progress::Turn(0)) };
        let can_edit = |card: &SentMessage| has_bot || card.has_token();

        let (replaces, message, shows) = if channel.cursor.handled < Some(owed) {
            match (owed, state.seats()) {
                (Progress::Turn(_) | Progress::Over, Some(_)) if shows_turns => {
                    let reader = Reader::Channel { saw: channel.cursor.arrived };
                    (None, messages::status(options, &self.view(), reader), Shows::Progress(owed))
                }
                (Progress::Over, Some(_)) => {
                    (None, messages::result(options, &self.view()), Shows::Progress(owed))
                }
                _ => (channel.card.as_deref().cloned().filter(can_edit), card(), Shows::Card(owed)),
            }
        } else if let Some((message, shows)) = self.ping_player(delivery, audience, options) {
            (None, if shows_turns { message } else { message.naming_match(state.id) }, shows)
        } else {
            let is_done = progress > Progress::Placing && (shows_turns || is_over);
            let old = delivery.channel_of(audience).card.take_if(|_| is_done)?;
            return can_edit(&old).then(|| Task::RemoveButtons(*old, card()));
        };
        let by = match &replaces {
            _ if has_bot => SendBy::Channel(id),
            Some(_) => SendBy::EditOnly,
            None => SendBy::FollowUp(delivery.usable_token()?),
        };
        let purpose = match shows {
            Shows::Fallback(side, DmKind::Update, _) => format!("u{}", side as u8),
            Shows::Fallback(side, ..) | Shows::Reminder(side, _) => format!("r{}", side as u8),
            _ => "n".to_owned(),
        };
        Some(Task::Post(Post { by, replaces, message, shows, nonce: self.nonce(audience, &purpose) }))
    }

    /// A ping in the channel: a reminder, or what a closed DM could not take.
    fn ping_player(
        &self,
        delivery: &MatchDelivery,
        audience: Audience,
        options: RenderOptions,
    ) -> Option<(Message, Shows)> {
        let (state, progress) = (self.state, self.state.progress());
        let is_main = audience == Audience::main(state.venue);
        // If their thread is blocked as well as their DMs, the channel where it began is the last way to reach them.
        let may_ping = state.venue.has_bot && (is_main || delivery.thread.blocked(progress).is_some());
        let seats = state.seats().filter(|_| may_ping)?;
        Side::BOTH.into_iter().find_map(|side| {
            let (dm, player) = (&delivery.dms[side], &seats[side].player);
            let reminder = || messages::reminder(options.language, &self.view(), side, player, Via::Channel);
            match dm.undelivered.filter(|&(_, at)| at == progress && player.is_person()) {
                Some((kind @ DmKind::Update, _)) => {
                    let shows_turns = is_main && state.venue.play_channel().is_some();
                    let message = messages::undelivered(options, &self.view(), side, player, shows_turns);
                    Some((message, Shows::Fallback(side, kind, progress)))
                }
                Some((kind @ DmKind::Reminder, _)) => {
                    Some((reminder(), Shows::Fallback(side, kind, progress)))
                }
                None => {
                    let is_due = is_main && state.reminds(side) && dm.reminded != Some(progress);
                    (is_due && !self.uses_dm(&seats[side]))
                        .then(|| (reminder(), Shows::Reminder(side, progress)))
                }
            }
        })
    }

    fn panel(&self, options: RenderOptions, owner: UserId, via: Via) -> Private<Message> {
        match self.state.own_fleet(owner) {
            Some(fleet) => messages::panel(options, &self.view(), &fleet, via, PanelMode::Fleet),
            None => messages::panel_over(options.language, &self.view()).into(),
        }
    }

    /// Takes the buttons off a fleet panel. Only the replica that sent an ephemeral one has its token.
    fn close_panel(&self, delivery: &mut MatchDelivery, side: Side) -> Option<Task> {
        let (state, has_dms) = (self.state, self.ownership.dms);
        let is_due =
            |panel: &mut SentMessage| state.progress() > Progress::Placing && (has_dms || panel.is_ephemeral);
        let sent = delivery.dms[side].panels.extract_if(.., is_due).next()?;
        let owner = state.player(side).filter(|player| player.is_person())?.id;
        let via = if sent.is_ephemeral { Via::Channel } else { Via::Dm };
        let can_attach = via == Via::Dm || !delivery.channel_of(Audience::main(state.venue)).lacks_files;
        // A panel is in its owner's DM, or is ephemeral.
        let message = self.panel(self.players[side].with_files(can_attach), owner, via).open_for(owner)?;
        Some(Task::RemoveButtons(sent, message))
    }

    fn for_player(&self, delivery: &mut MatchDelivery, side: Side) -> Option<Task> {
        let (state, options) = (self.state, self.players[side]);
        let (progress, venue, language) = (state.progress(), state.venue, options.language);
        let to = state.player(side).filter(|player| self.ownership.dms && player.is_person())?.id;
        let channel = delivery.channel_of(Audience::main(venue));
        let error =
            channel.blocked(progress).filter(|_| venue.site != PlaySite::Dms || state.seats().is_none());
        // What the channel could not be told goes by DM.
        let is_blocked = error.is_some() || state.is_bot_removed();
        let was_missed = is_blocked && channel.cursor.arrived < Some(progress) && !channel.cursor.is_busy();
        let DmState { cursor, reminded, .. } = &delivery.dms[side];
        let why = || error.map(|error| error.explain(language, venue.main_channel()));
        let dm = |message: Private<Message>, kind| {
            let why = why().filter(|_| state.is_under_way());
            let advice = why.map(|why| say!(language, "trouble-in-dm", why));
            let nonce = self.nonce(Audience::Player(side), if kind == DmKind::Update { "n" } else { "r" });
            let message = message.map(|message| message.optional_lines(advice));
            Some(Task::Dm(Dm { side, to, message, kind, nonce }))
        };
        let Some(seats) = state.seats() else {
            let message = match side {
                _ if cursor.handled.is_some() => return None,
                // They played the last match by DM, so that is where they are looking.
                Side::Guest if venue.site == PlaySite::Dms && self.guest_takes_challenges => {
                    messages::rematch_wanted(language, &self.view())?
                }
                Side::Host if was_missed && progress == Progress::Challenge => {
                    Message::new(say!(language, "trouble-challenge", why = why()?))
                }
                _ => return None,
            };
            return dm(message.into(), DmKind::Update);
        };
        let seat = &seats[side];
        // A DM says where the match is, so it waits until that is known.
        if !venue.has_bot || self.awaits_thread() {
            return None;
        }
        if cursor.handled < Some(progress) && (self.uses_dm(seat) || was_missed) {
            let view = self.view();
            let message = match (&view.phase, state.own_fleet(to)) {
                (PhaseView::Placing(_), _) => self.panel(options, to, Via::Dm),
                (PhaseView::Battle(battle), Some(fleet)) if state.waits_for(side) => {
                    messages::turn_notice(options, &view, battle, &fleet, Via::Dm)
                }
                // An opponent's streak is told once, when it ends.
                (PhaseView::Battle(battle), _) if battle.battle.last_shooter() == Some(!side) => return None,
                _ => messages::status(options, &view, Reader::Player(side)).into(),
            };
            return dm(message, DmKind::Update);
        }
        if state.reminds(side) && *reminded != Some(progress) && (self.uses_dm(seat) || is_blocked) {
            let message = messages::reminder(language, &self.view(), side, &seat.player, Via::Dm);
            return dm(message.into(), DmKind::Reminder);
        }
        None
    }

    /// Whether a player is told by DM. All but solo players place there; later, it is wherever they last fired.
    fn uses_dm(&self, seat: &Seat) -> bool {
        let is_placing = self.state.progress() == Progress::Placing && self.state.solo.is_none();
        is_placing || self.state.venue.site == PlaySite::Dms || seat.via == Via::Dm
    }

    /// A message's nonce: the same for every try at it and for no other, within Discord's 25 characters.
    fn nonce(&self, audience: Audience, purpose: &str) -> String {
        let progress = match self.state.progress() {
            Progress::Challenge => "c".to_owned(),
            Progress::Placing => "p".to_owned(),
            Progress::Turn(turn) => turn.to_string(),
            Progress::Over => "o".to_owned(),
        };
        let audience = match audience {
            Audience::Thread => 'v',
            Audience::Channel => 'x',
            Audience::Player(Side::Host) => 'y',
            Audience::Player(Side::Guest) => 'z',
        };
        format!("{:x}{audience}{progress}{purpose}", self.state.opened_by.0)
    }
}
