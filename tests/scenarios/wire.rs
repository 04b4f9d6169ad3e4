//! What goes over the wire: Discord's own schema, and the path that production takes.

use std::collections::BTreeSet;

use battleship_bot::testing::Fault;
use serde_json::{Value, json};

use crate::support::{FLEET, Table, reference_file, soon};

/// Makes the bot use every route and every kind of component.
async fn tour(table: &Table) {
    table.ane.types("/help").await;
    table.accept().await;
    let dm = table.ane.dm();
    let panel = dm.picks(&dm.latest(), "Move a ship", "Carrier").await;
    dm.taps(&panel, &panel.choices()[0].label).await;
    dm.types("ready").await;
    table.ben.hides(FLEET).await;
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    first.is_offered("/fire a").await;
    first.dm().types("A1").await;
    second.aims(&table.cleo.latest(), "A1").await;
    second.types("/board").await;
    second.resigns().await;
    first.dm().presses(&first.dm().latest(), "Rematch").await;
    first.presses(&table.cleo.latest(), "Cancel").await;
    table.cleo.types("/matches").await;
    table.cleo.is_offered("/replay match:").await;
    table.cleo.presses(&table.cleo.types("/replay").await, "Step through").await;
    let card = table.accept_with("where:thread size:6").await;
    table.cleo.presses(&card, "Watch").await;
    first.in_channel(card.id).resigns().await;
}

#[tokio::test]
async fn every_request_body_fits_discords_openapi_schema() {
    let Some(path) = reference_file("discord-openapi/openapi.json") else { return };
    let mut spec: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    // The schema has an integer here, the documentation a string, and the documentation wins.
    let command = &mut spec["components"]["schemas"]["ApplicationCommandUpdateRequest"];
    command["properties"]["default_member_permissions"] = json!({ "type": "string", "pattern": "^[0-9]+$" });
    let table = Table::new().await;
    tour(&table).await;
    let exchanges = table.discord.exchanges();

    let fits = |template: &str, route: &str| {
        let (wanted, given): (Vec<_>, Vec<_>) = (template.split('/').collect(), route.split('/').collect());
        wanted.len() == given.len()
            && wanted
                .iter()
                .zip(given)
                .all(|(want, got)| *want == got || (want.starts_with('{') && !got.starts_with('@')))
    };
    let templates = spec["paths"].as_object().unwrap();
    let operation = |route: &str, method: &str| {
        (templates.keys().find(|template| fits(template, route)).expect(route), method.to_lowercase())
    };
    let with_bodies = exchanges.iter().filter(|exchange| !exchange.body.is_null());
    let used: BTreeSet<_> =
        with_bodies.clone().map(|exchange| operation(&exchange.route, &exchange.method)).collect();
    assert_eq!(used.len(), 9, "{used:?}");

    for (template, method) in used {
        let mut schema =
            templates[template][&method]["requestBody"]["content"]["application/json"]["schema"].clone();
        schema["components"] = spec["components"].clone();
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.set_default_draft(boon::Draft::V2020_12);
        compiler.add_resource("urn:request", schema).unwrap();
        let request = compiler.compile("urn:request", &mut schemas).unwrap();
        assert!(
            schemas.validate(&json!({ "content": 5, "recipient_id": [], "name": [] }), request).is_err(),
            "{template} accepts anything"
        );
        for exchange in with_bodies
            .clone()
            .filter(|each| operation(&each.route, &each.method) == (template, method.clone()))
        {
            if let Err(error) = schemas.validate(&exchange.body, request) {
                panic!("{method} {template}: {error:#}");
            }
        }
    }
}

/// serenity works out its waits by the host's clock, so this runs in real time.
#[tokio::test(flavor = "multi_thread")]
async fn with_serenitys_rate_limiter_on_it_plays_and_paces_itself_by_the_headers() {
    let table = Table::with_the_limiter_on().await;
    tour(&table).await;

    // With no time skipped between them, six answers are one more than a channel takes.
    let dm = table.cleo.beside("Dan").dm();
    for sent in 1..=6 {
        dm.person.say(dm.channel, "hello", None).unwrap();
        let answered = table.discord.wait_for(|| (dm.sees().len() == sent * 2).then_some(()));
        soon("an answer", answered).await;
    }
    assert!(table.discord.exchanges().iter().all(|exchange| exchange.status != 429));

    table.discord.fail_next("POST /channels", Fault::RateLimited);
    dm.types("help").await.says("Sink all of");
}

#[tokio::test]
async fn in_an_untidy_channel_a_post_held_by_the_rate_limiter_never_lands_below_a_later_shot_which_tells_of_it_instead()
 {
    let table = Table::with_the_limiter_on().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;
    table.goes_quiet();
    for _ in 0..3 {
        table.discord.fail_next(&format!("POST /channels/{}", first.channel), Fault::RateLimited);
    }
    first.person.say(first.person.dm(), "A1", None).unwrap();
    let is_held = || table.discord.exchanges().iter().any(|exchange| exchange.status == 429).then_some(());
    soon("the 429", table.discord.wait_for(is_held)).await;

    let answer = second.answers_to(second.person.run(second.channel, "/fire J1").unwrap()).await.remove(0);

    assert_eq!(answer.says("fires at A1: hit!").says("fires at J1").id, table.cleo.latest().id);
}
