//! Text in the bot's DM, as it is sent or edited.

use std::time::{Duration, SystemTime};

use serenity::all::{ActionRowComponent, Button, ButtonKind, Message, MessageUpdateEvent, User};

use crate::discord::api::Access;
use crate::discord::bot::Bot;
use crate::discord::input::{InteractionContext, Request, Source, numbered, player};
use crate::discord::ui::{BoardId, ButtonAction};
use crate::matches::{ChannelId, Snowflake, UserId};

pub struct DmText<'a> {
    pub request: Request,
    pub text: &'a str,
    pub about: Option<BoardId>,
}

impl<'a> DmText<'a> {
    /// Only ordinary messages and replies are input. The bot's own ephemeral replies also arrive, like DMs.
    pub fn sent(bot: &Bot, message: &'a Message) -> Option<Self> {
        if message.author.bot || message.guild_id.is_some() || !matches!(u8::from(message.kind), 0 | 19) {
            return None;
        }
        let request = request(bot, &message.author, message.channel_id, Snowflake(message.id.get()), false);
        bot.refused_messages.note_newer(request.by.id, request.event);
        let (named, text) = numbered(&message.content);
        let about =
            named.map(BoardId::Match).or_else(|| board_shown_in(message.referenced_message.as_deref()?));
        Some(Self { request, text, about })
    }

    /// `None` unless it corrects their last message, which was refused, and that turn is still to be played.
    pub fn edited(bot: &Bot, edit: &'a MessageUpdateEvent) -> Option<Self> {
        // A link's preview is an update too, with no time of editing.
        let (author, content, edited) =
            (edit.author.as_ref()?, edit.content.as_ref()?, edit.edited_timestamp?);
        let (user, message) = (UserId(author.id.get()), Snowflake(edit.id.get()));
        let refused_by = bot.refused_messages.take(user, message)?.by;
        if let Some((id, progress)) = refused_by
            && let Some(state) = bot.live.get(id)
            && state.side_of(user).is_some_and(|side| state.has_fired_since(side, progress))
        {
            return None;
        }
        // It counts as sent when it was edited.
        let later =
            SystemTime::from(*edited).duration_since((*edit.id.created_at()).into()).unwrap_or_default();
        let event = message + later.max(Duration::from_millis(1));
        let (named, text) = numbered(content);
        let about = named.or(refused_by.map(|(id, _)| id)).map(BoardId::Match);
        Some(Self { request: request(bot, author, edit.channel_id, event, true), text, about })
    }
}

fn request(
    bot: &Bot,
    author: &User,
    dm: serenity::all::ChannelId,
    event: Snowflake,
    is_edit: bool,
) -> Request {
    let by = player(author, None);
    Request {
        language: bot.store.preferences(by.id).language_in_use(),
        by,
        event,
        channel: ChannelId(dm.get()),
        context: InteractionContext::BotDm,
        has_bot: true,
        source: Source::Text { is_edit },
        access: Access::default(),
        discord_language: None,
    }
}

/// The one board that a message's buttons belong to.
fn board_shown_in(message: &Message) -> Option<BoardId> {
    let mut ids = message.components.iter().flat_map(|row| &row.components).filter_map(|component| {
        let custom_id = match component {
            ActionRowComponent::Button(Button { data: ButtonKind::NonLink { custom_id, .. }, .. }) => {
                custom_id
            }
            ActionRowComponent::SelectMenu(menu) => menu.custom_id.as_ref()?,
            _ => return None,
        };
        ButtonAction::parse(custom_id)?.board()
    });
    ids.next().filter(|&first| ids.all(|id| id == first))
}
