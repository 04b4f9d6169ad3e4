//! `/privacy`, **Export** and **Delete**.

use std::io::Write as _;
use std::sync::Arc;

use flate2::write::GzEncoder;

use super::reply::CommandResult;
use super::{Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::limits::FILE_BYTES;
use crate::discord::ui::{File, Message, NO_MATCH, Privacy, Purpose, button};
use crate::matches::Private;
use crate::text::{Language, say};

fn buttons(language: Language, message: Message, steps: [(Privacy, &str); 2]) -> Message {
    message.buttons(steps.map(|(step, key)| button(NO_MATCH, Purpose::Privacy(step), say!(language, key))))
}

pub fn tell(bot: &Bot, request: &Request) -> Reply {
    let language = request.language;
    let policy =
        bot.privacy_url.as_ref().map(|url| say!(language, "privacy-policy", link = format!("<{url}>")));
    let message = Message::new(say!(language, "privacy")).lines(policy);
    let steps = [(Privacy::Export, "button-export"), (Privacy::AskDelete, "button-delete")];
    Reply::ephemeral(buttons(language, message, steps))
}

pub async fn press(bot: &Arc<Bot>, request: &Request, step: Privacy) -> CommandResult {
    let (language, person) = (request.language, request.by.id);
    Ok(match step {
        Privacy::Export => Reply::ephemeral(export(bot, request).await?),
        Privacy::AskDelete => {
            let live = bot.arena.of_player(person).len();
            let question = Message::new(say!(language, "privacy-ask"))
                .lines((live > 0).then(|| say!(language, "privacy-ask-live", count = live)));
            let steps = [(Privacy::ConfirmDelete, "button-erase"), (Privacy::Keep, "button-keep")];
            Reply::ephemeral(buttons(language, question, steps))
        }
        Privacy::Keep => Reply::private_update(Message::new(say!(language, "privacy-kept"))),
        Privacy::ConfirmDelete => {
            let erased = bot.arena.erase(person, |played| bot.delivery.forget_person(person, played)).await;
            erased.map_err(|_| Refusal::ErasureUnfinished)?;
            tracing::info!("erased a person's data, as they asked");
            Reply::private_update(Message::new(say!(language, "privacy-erased")))
        }
    })
}

async fn export(bot: &Bot, request: &Request) -> Result<Private<Message>, Refusal> {
    if request.access.lacks_files {
        return Err(Refusal::ExportNeedsFiles);
    }
    let (language, person) = (request.language, request.by.id);
    let data = bot.store.export(person).await.map_err(|_| Refusal::RecordsUnread)?;
    let file = tokio::task::spawn_blocking(move || data.try_map(|data| file(&data))).await;
    let (message, alt_text) = (say!(language, "privacy-export"), say!(language, "privacy-export-alt"));
    let file = file.ok().flatten().ok_or(Refusal::RecordsUnread)?;
    Ok(file.map(|file| Message::new(message).attach(Arc::new(file), alt_text)))
}

/// The export as a JSON file, compressed if it would be too big for Discord.
fn file(data: &serde_json::Value) -> Option<File> {
    let text = serde_json::to_vec_pretty(data).ok()?;
    if text.len() < FILE_BYTES {
        return Some(File::ready("battleship-data.json".to_owned(), text));
    }
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::default());
    packed.write_all(&text).ok()?;
    Some(File::ready("battleship-data.json.gz".to_owned(), packed.finish().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_that_is_too_big_to_send_is_compressed_whole() {
        let data = serde_json::json!(vec!["A1-A5"; FILE_BYTES / 10]);
        let File { name, bytes, .. } = file(&data).unwrap();
        let bytes = bytes.into_inner().unwrap();
        let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(&bytes[..])).unwrap();
        assert_eq!((name.as_str(), bytes.len() < FILE_BYTES), ("battleship-data.json.gz", true));
        assert!(serde_json::from_str::<serde_json::Value>(&unpacked).unwrap() == data);
    }
}
