//! The slash commands, as they are registered with Discord.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::matches::Pace;
use crate::text::{Language, say};

pub fn commands() -> Vec<CreateCommand> {
    use CommandOptionType::{String, User};

    let clock = Pace::ALL.into_iter().fold(option("challenge", "clock", String), |clock, pace| {
        clock.add_string_choice(pace.key(), pace.key())
    });
    vec![
        command("challenge").add_option(option("challenge", "opponent", User)).add_option(clock),
        command("place").add_option(option("place", "ships", String)),
        command("fire").add_option(option("fire", "target", String).required(true).set_autocomplete(true)),
        command("board"),
        command("resign"),
        command("abort")
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_MESSAGES),
        command("help"),
    ]
}

fn command(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(say!(Language::ENGLISH, &format!("command-{name}")))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn option(command: &str, name: &str, kind: CommandOptionType) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, say!(Language::ENGLISH, &format!("command-{command}-{name}")))
}
