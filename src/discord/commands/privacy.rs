//! `/privacy`, **Export** and **Delete**.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::limits::FILE_BYTES;
use crate::discord::ui::{ButtonAction, File, Message, PrivacyButton, button};
use crate::matches::Private;
use crate::store::Export;
use crate::text::{Language, say};

fn buttons(language: Language, message: Message, steps: [(PrivacyButton, &str); 2]) -> Message {
    message.buttons(steps.map(|(step, key)| button(ButtonAction::Privacy(step), say!(language, key))))
}

pub fn tell(bot: &Bot, request: &Request) -> Reply {
    let language = request.language;
    let policy =
        bot.privacy_url.as_ref().map(|url| say!(language, "privacy-policy", link = format!("<{url}>")));
    let message = Message::new(say!(language, "privacy")).lines(policy);
    let steps = [(PrivacyButton::Export, "button-export"), (PrivacyButton::AskDelete, "button-delete")];
    Reply::ephemeral(buttons(language, message, steps))
}

pub async fn press(bot: &Arc<Bot>, request: &Request, step: PrivacyButton) -> CommandResult {
    let (language, person) = (request.language, request.by.id);
    Ok(match step {
        PrivacyButton::Export => export(bot, request).await?,
        PrivacyButton::AskDelete => {
            let count = bot.live.of_player(person).len();
            let question = Message::new(say!(language, "privacy-ask"))
                .lines((count > 0).then(|| say!(language, "privacy-ask-live", count)));
            let steps =
                [(PrivacyButton::ConfirmDelete, "button-erase"), (PrivacyButton::Keep, "button-keep")];
            Reply::ephemeral(buttons(language, question, steps))
        }
        PrivacyButton::Keep => Reply::private_update(Message::new(say!(language, "privacy-kept"))),
        PrivacyButton::ConfirmDelete => {
            let also = |played| bot.delivery.forget_person(person, played);
            let erased = bot.live.erase(person, request.event.time(), also).await;
            erased.map_err(|_| Refusal::ErasureUnfinished)?;
            tracing::info!("erased a person's data, as they asked");
            Reply::private_update(Message::new(say!(language, "privacy-erased")))
        }
    })
}

async fn export(bot: &Bot, request: &Request) -> CommandResult {
    if request.access.lacks_files {
        return Err(Refusal::ExportNeedsFiles);
    }
    let (language, person) = (request.language, request.by.id);
    let turn = bot.admission.admit_export(person).await?;
    let data = bot.store.export(person, FILE_BYTES).await.map_err(|_| Refusal::RecordsUnread)?;
    let writing = tokio::task::spawn_blocking(move || data.map(|data| messages(language, data)));
    let messages = writing.await.map_err(|_| Refusal::RecordsUnread)?.open_for(person).unwrap_or_default();
    let mut messages = messages.into_iter().map(|message| Private::new(person, message));
    let reply = Reply::ephemeral(messages.next().ok_or(Refusal::RecordsUnread)?).then(messages);
    // The files are in memory until they are sent.
    Ok(reply.after_send(move |_| drop(turn)))
}

/// A message for each of the export's files, which are compressed if one would be too big for Discord.
fn messages(language: Language, data: Export) -> Vec<Message> {
    let files = match (data.text(FILE_BYTES), data.gzips.len()) {
        (Some(text), _) => vec![File::ready("battleship-data.json".to_owned(), text)],
        (None, count) => {
            let number = |part| if count > 1 { format!("-{part}") } else { String::new() };
            let file = |(part, gzip)| File::ready(format!("battleship-data{}.json.gz", number(part)), gzip);
            (1..).zip(data.gzips).map(file).collect()
        }
    };
    let parts = files.len();
    let message = |(part, file): (usize, File)| {
        Message::default()
            .lines((part == 1).then(|| say!(language, "privacy-export")))
            .lines((parts > 1).then(|| say!(language, "privacy-export-part", part, parts)))
            .attach(Arc::new(file), say!(language, "privacy-export-alt"))
    };
    (1..).zip(files).map(message).collect()
}
