//! The application's settings in the Developer Portal, and what they break.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions};

use crate::discord::api::PERMISSIONS;
use crate::text::{Language, say};

const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub approximate_guild_count: Option<usize>,
    interactions_endpoint_url: Option<String>,
    bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    /// Its keys are the kinds of install that are enabled.
    integration_types_config: Option<HashMap<String, Option<Install>>>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<DefaultInstall>,
}

#[derive(Deserialize)]
struct DefaultInstall {
    scopes: Vec<String>,
    permissions: Permissions,
}

impl Application {
    /// Whether people can install it on their own accounts.
    pub fn has_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(USER_INSTALL))
    }

    /// A setting with which the bot cannot work.
    pub fn fault(&self) -> Option<&'static str> {
        if self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
            return Some(
                "The application has an Interactions Endpoint URL, so Discord sends every command there and none to \
                 this bot. Clear it in the Developer Portal, under General Information.",
            );
        }
        let kinds = self.integration_types_config.as_ref()?;
        (!kinds.is_empty() && !kinds.contains_key(GUILD_INSTALL)).then_some(
            "The application cannot be added to a server. Tick Guild Install in the Developer Portal, under Installation.",
        )
    }

    /// The settings that spoil a way of adding the bot to a server.
    pub fn warnings(&self) -> Vec<String> {
        let code_grant = (self.bot_require_code_grant == Some(true)).then_some(
            "The invite link will add no bot. Turn off Requires OAuth2 Code Grant in the Developer Portal, under Bot.",
        );
        let private = (self.bot_public == Some(false)).then_some(
            "Only the application's owner can use the invite link. To let others, turn on Public Bot in the Developer Portal, under Bot.",
        );
        let warnings = code_grant.into_iter().chain(private).map(str::to_owned);
        warnings.chain(self.default_install_warning()).collect()
    }

    fn default_install_warning(&self) -> Option<String> {
        let install = self.integration_types_config.as_ref()?.get(GUILD_INSTALL)?.as_ref()?;
        let DefaultInstall { scopes, permissions: has } = install.oauth2_install_params.as_ref()?;
        let scope = (!scopes.iter().any(|scope| scope == "bot")).then(|| "the scope bot".to_owned());
        let lacked =
            PERMISSIONS.into_iter().filter(|&(needed, _)| !has.administrator() && !has.contains(needed));
        let names = lacked.map(|(_, key)| say!(Language::ENGLISH, &format!("permission-{key}")));
        let lacked: Vec<_> = scope.into_iter().chain(names).collect();
        (!lacked.is_empty()).then(|| {
            format!(
                "A server that uses Add App on the bot's profile will not give it all that it needs. In the Developer \
                 Portal, under Installation, add these to Guild Install in Default Install Settings: {}.",
                lacked.join(", ")
            )
        })
    }
}
