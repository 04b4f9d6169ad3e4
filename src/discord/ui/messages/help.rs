use crate::discord::ui::{ButtonAction, DailyButton, HelpButton, HelpPage, Message, button};
use crate::text::{Language, say};

/// One page of `/help`. Each ends with the same buttons, so those do not move.
pub fn help(language: Language, shown: HelpPage, support_url: Option<&str>) -> Message {
    let play = [
        Some((ButtonAction::Help(HelpButton::PlaySomeone), "button-play-someone")),
        Some((ButtonAction::Help(HelpButton::PlayComputer), "button-play-computer")),
        // On a phone it takes a line of its own, for which the longer pages have no room.
        (shown == HelpPage::Start).then_some((ButtonAction::Daily(DailyButton::Open), "button-daily")),
    ];
    let turn_to = |page: HelpPage| {
        let page = if page == shown { HelpPage::Start } else { page };
        let label = say!(language, &format!("button-help-{}", page.key()));
        button(ButtonAction::Help(HelpButton::Page(page)), label)
    };
    Message::new(say!(language, &format!("help-{}", shown.key())))
        .notes(support_url.map(|url| say!(language, "help-support", link = format!("<{url}>"))))
        .buttons(play.into_iter().flatten().map(|(action, key)| button(action, say!(language, key))))
        .buttons([HelpPage::Rules, HelpPage::Options, HelpPage::Commands].map(turn_to))
}
