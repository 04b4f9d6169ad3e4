//! Who reads which language, and playing in each.

use crate::examples::{moves_in, paste_example, whole_help};
use crate::support::in_process::InProcess;
use crate::support::{FLEET, Table, rout};
use battleship_bot::testing::{Language, Message};

#[tokio::test]
async fn a_whole_match_is_played_in_basque() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    cleo.types("/settings language:eu").await;
    for player in [ane, ben] {
        player.types("/preferences language:eu").await.says("Euskara");
    }
    let challenge = ane.types("/challenge opponent:@Ben").await;
    ben.presses(challenge.says("erronka duzu"), "Onartu").await;
    let fleet = "hegazkin-ontzia A1 horizontalean, korazatua B1 eskuinera, gurutzontzia C1etik C3ra, urpekoa D3 ezkerrera eta suntsitzailea E1-E2";
    ane.dm().types(fleet).await.lists(&["Hegazkin-ontzia A1-A5", "Gurutzontzia C1-C3", "Urpekoa D1-D3"]);
    ane.dm().types("prest").await;
    ben.presses(&ben.dm().types(FLEET).await, "Prest").await;
    let (first, second) =
        if cleo.hears("zurea da lehen tiroa").await.pinged == [ane.id()] { (ane, ben) } else { (ben, ane) };
    for (player, cell) in rout(first, &second.dm()) {
        if player.name == first.name {
            player.fires(cell).await
        } else {
            player.types(&format!("tiro {cell}")).await
        };
    }

    cleo.latest().says("Suntsitzailea hondoratuta!").says("garaile, 17 tirotan!");
    first.types("/stats").await;
    first.types("/leaderboard").await;
    for message in [ane, ben].iter().flat_map(|player| player.person.received()).filter(Message::is_from_bot)
    {
        let text = crate::support::Seen(message).transcript();
        assert!(
            ![" the ", "our ", "Fire", "Carrier", "atch", "Deadline"]
                .iter()
                .any(|english| text.contains(english)),
            "{text}"
        );
    }
}

#[tokio::test]
async fn private_messages_follow_the_reader_and_public_ones_the_server_even_after_a_restart() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    ane.person.set_locale("es-419");
    ben.person.set_locale("ja");
    host.discord.set_servers_locale("de");
    crate::support::poll("the server's language", async || {
        cleo.picks(&cleo.types("/settings").await, "More settings", "Language")
            .await
            .has("Deutsch")
            .then_some(())
    })
    .await;
    let challenge = ane.types("/challenge opponent:@Ben").await;
    challenge.says("zum Schiffeversenken");
    host.crash(&mut bot).await;

    ben.presses(&challenge, "Annehmen").await;

    ane.dm().hears("Oculta tu flota").await;
    ben.dm().hears("Hide your fleet").await;
    ane.dm().types("destructor de A1 a A2").await.lists(&["Destructor A1-A2"]);
    ben.dm().types("de A1 down, Zerstorer B5 senkrecht").await.says("places the Destroyer twice");
    ane.types("/preferences language:fr").await.says("Français");
    ane.dm().types("cuirasse C1 bas").await.says("Cache ta flotte").lists(&["Cuirassé C1-F1"]);
    ane.types("/preferences language:auto").await.says("Español");
    cleo.types("/settings language:fr").await.says("This server's settings");
    ane.at("games").types("/challenge opponent:@Cleo").await.says("bataille navale");
    ane.at("friends").types("/challenge opponent:@Ben").await.says("Batalla naval");
}

#[tokio::test]
async fn every_description_is_localised_and_no_name_that_is_typed_is() {
    let table = Table::new().await;
    let (commands, on_a_person): (Vec<_>, Vec<_>) =
        table.discord.commands().into_iter().partition(|command| command["type"] == 1);
    assert_eq!(on_a_person[0]["name_localizations"]["es-ES"], "Retar");
    let options = commands.iter().flat_map(|command| command["options"].as_array().unwrap());
    for entry in commands.iter().chain(options) {
        let locales: Vec<_> = entry["description_localizations"].as_object().unwrap().keys().collect();
        assert!(
            ["de", "es-419", "es-ES", "fr"].iter().all(|locale| locales.iter().any(|each| each == locale))
        );
        assert!(entry["name_localizations"].as_object().is_none_or(serde_json::Map::is_empty));
    }
}

#[tokio::test]
async fn every_languages_examples_are_accepted_when_pasted() {
    for language in Language::all().iter().map(|language| language.code()) {
        let table = Table::new().await;
        let Table { ane, ben, cleo, .. } = &table;
        let (card, choose) =
            (table.accept_with("mode:salvo").await, format!("/preferences language:{language}"));
        for player in [ane.clone(), ben.dm()] {
            player.types(&choose).await;
            let mistakes = [
                "",
                "hello",
                "sub",
                "battleship A2",
                "destroyer J9 down",
                "cruiser A1-A2",
                "A1-B2",
                "sub K1 down",
            ];
            for mistake in mistakes {
                let refusal = player.types(&format!("/place ships:{mistake}")).await;
                assert_eq!(
                    paste_example(&player, &refusal).await.attachments.len(),
                    1,
                    "{}",
                    refusal.content
                );
            }
        }
        let shown = ane.types("/preferences").await;
        cleo.types(&choose).await;
        cleo.types(shown.content.rsplit('`').nth(1).unwrap()).await.says("✅");
        cleo.types(&format!("/settings language:{language}")).await;
        for player in [ane, ben] {
            player.types(&format!("/place ships:{FLEET}")).await;
            player.types("/place ships:ready").await;
        }
        let start = table.channel().pop().unwrap();
        let (first, second) = if start.pinged == [ane.id()] { (ane, ben.dm()) } else { (ben, ane.dm()) };
        assert!(start.id != card.id && paste_example(first, &start).await.has_grid());
        for (player, mistake) in [(&second, "Z9"), (first, "A1"), (&second, "F5 F5"), (first, "nonsense")] {
            let answer = paste_example(player, &player.fires(mistake).await).await;
            assert!(answer.has_grid() && !answer.is_ephemeral(), "{}", answer.content);
        }

        // The English ones are pasted in `examples.rs`.
        let moves = async |player: &crate::support::Player| moves_in(&whole_help(player).await);
        assert_eq!(moves(ane).await, moves(&ane.beside("Dee")).await, "{language}");
    }
}
