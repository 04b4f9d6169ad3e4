//! `/privacy`, **Export** and **Delete**.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::limits::FILE_BYTES;
use crate::discord::ui::{ButtonAction, File, Message, PrivacyButton, button};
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
    let data = bot.store.export(person).await.map_err(|_| Refusal::RecordsUnread)?;
    let file =
        tokio::task::spawn_blocking(move || data.map(file)).await.map_err(|_| Refusal::RecordsUnread)?;
    let (message, alt_text) = (say!(language, "privacy-export"), say!(language, "privacy-export-alt"));
    let reply = Reply::ephemeral(file.map(|file| Message::new(message).attach(Arc::new(file), alt_text)));
    // The file is in memory until it is sent.
    Ok(reply.after_send(move |_| drop(turn)))
}

/// The export as a JSON file, compressed if it would be too big for Discord.
fn file(data: Export) -> File {
    match data.text(FILE_BYTES) {
        Some(text) => File::ready("battleship-data.json".to_owned(), text),
        None => File::ready("battleship-data.json.gz".to_owned(), data.gzip),
    }
}
