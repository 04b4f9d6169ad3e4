//! What `check` and a start say of the application's settings, and of Discord's refusals.

use battleship_bot::testing::{Fault, StandIn};
use serde_json::json;

use crate::support::hosted::Host;
use crate::support::{login_with_the_limiter_on, soon};

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let host = Host::new(&[]).await;
    host.discord.enable_activities();
    let launch = host.discord.commands().remove(0);

    let (_process, table) = host.start().await;

    table.ane.types("/help").await.says("Sink all of");
    assert!(
        host.discord
            .commands()
            .iter()
            .any(|command| command["id"] == launch["id"] && command["handler"] == 2)
    );
}

#[tokio::test]
async fn any_other_refusal_at_the_start_gives_discords_words_and_exit_code_2() {
    let host = Host::new(&[]).await;
    host.discord.fail_next("PUT /applications", Fault::Malformed);
    host.spawn().exit().await.is(2, &["commands", "400", "50035", "Invalid Form Body"]).lacks("network");

    host.discord.fail_next("GET /gateway/bot", Fault::Refused);
    host.run(&["check"]).exit().await.is(2, &["403", "Missing Permissions"]).lacks("network");
}

#[tokio::test]
async fn a_portal_setting_that_breaks_the_bot_stops_the_check_and_the_start() {
    let host = Host::new(&[]).await;
    for (fields, named) in [
        (json!({ "interactions_endpoint_url": "https://example.org/" }), "Interactions Endpoint URL"),
        (json!({ "integration_types_config": { "1": {} } }), "Guild Install"),
    ] {
        host.discord.set_in_portal(fields);
        for arguments in [&[][..], &["check"]] {
            host.run(arguments).exit().await.is(2, &[named]);
        }
    }
}

#[tokio::test]
async fn a_portal_setting_that_breaks_an_invite_is_named_by_both() {
    let host = Host::new(&[]).await;
    let installing = |scope, permissions| json!({ "integration_types_config": { "0": { "oauth2_install_params": { "scopes": [scope], "permissions": permissions } } } });
    for (fields, named) in [
        (json!({ "bot_require_code_grant": true }), "Requires OAuth2 Code Grant"),
        (json!({ "bot_public": false }), "Public Bot"),
        (installing("applications.commands", "0"), "the scope bot"),
        (installing("bot", "3072"), "Attach Files"),
    ] {
        host.discord.set_in_portal(fields);
        host.run(&["check"]).exit().await.is(0, &[named]);
        let (mut process, _table) = host.start().await;
        process.terminate().await.is(0, &[named]);
    }
    host.discord.set_in_portal(installing("bot", "8"));
    host.run(&["check"]).exit().await.is(0, &[]).lacks("Portal");
}

#[tokio::test]
async fn a_long_rate_limit_at_the_start_is_told_at_once_with_its_length_and_cause() {
    let host = Host::new(&[]).await;
    let told = ["22h 46m 40s", "429", "address"];
    for route in ["PUT /applications", "GET /gateway/bot"] {
        host.discord.keep_failing(Some((route, Fault::Banned)));
        let mut process = host.spawn();
        process.logs(told[0]).await;
        process.terminate().await.is(0, &told);
    }
    host.run(&["check"]).exit().await.is(1, &told);
    assert_eq!(host.discord.exchanges().iter().filter(|exchange| exchange.status == 429).count(), 3);

    let discord = StandIn::start().await.unwrap();
    discord.keep_failing(Some(("GET /gateway/bot", Fault::Banned)));
    assert!(
        soon("word of it with the limiter on", Box::pin(login_with_the_limiter_on(&discord)))
            .await
            .err()
            .unwrap()
            .contains(told[0])
    );
}

#[tokio::test]
async fn check_says_how_many_servers_the_bot_is_in_and_what_to_do_about_none() {
    let host = Host::new(&[]).await;
    let other = host.discord.add_server(true);
    host.run(&["check"]).exit().await.is(0, &["in 2 servers"]);
    host.discord.lose_server(other, false);
    host.run(&["check"]).exit().await.is(0, &["in 1 server."]);
    host.discord.lose_server(host.discord.channel("general").unwrap(), false);
    host.run(&["check"]).exit().await.is(0, &["in no server", "Open the invite link"]);
}

#[tokio::test]
async fn help_says_where_to_report_a_problem_and_check_warns_if_that_is_nowhere() {
    let mut host = Host::new(&[]).await;
    host.run(&["check"]).exit().await.is(0, &["support_url", "privacy_url"]);

    host.settings.push(("BATTLESHIP_SUPPORT_URL", "https://example.org/help"));

    host.run(&["check"]).exit().await.is(0, &[]).lacks("support_url");
    let (_process, table) = host.start().await;
    table.ane.types("/help").await.says("<https://example.org/help>");
}
