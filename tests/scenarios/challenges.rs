use crate::support::Table;

#[tokio::test]
async fn a_challenge_pings_its_target_alone_and_sends_no_dm_until_accepted() {
    let table = Table::new().await;

    let challenge = table.ane.types("/challenge opponent:@Ben clock:blitz").await;

    challenge.says("Classic · 10×10 · 1 minute a turn").pings(&[&table.ben]);
    assert_eq!(challenge.labels(), ["Accept", "Decline", "Cancel", "Change the fleet…"]);
    assert!(table.ben.dm().sees().is_empty());

    let card = table.ben.presses(&challenge, "Accept").await;
    assert_eq!((card.id, card.labels()), (challenge.id, vec!["Place privately"]));
    for player in [&table.ane, &table.ben] {
        player.dm().latest().says("Hide your fleet");
    }
}

#[tokio::test]
async fn no_one_plays_themselves_or_a_bot() {
    let table = Table::new().await;
    table.ane.types("/challenge opponent:@Ane").await.refuses("can't play yourself");
    table.discord.add_person("Robo").make_a_bot();
    table.ane.types("/challenge opponent:@Robo").await.refuses("Other bots can't play");
    table.ane.dm().types("/challenge").await.refuses("made in a server");

    let open = table.ane.types("/challenge").await;
    open.says("Anyone may accept").pings(&[]);
    table.ane.presses(&open, "Accept").await.refuses("your own challenge");
    table.cleo.presses(&open, "Accept").await.says("Ane vs Cleo");
}

#[tokio::test]
async fn each_button_answers_to_its_own_person() {
    let table = Table::new().await;
    let challenge = table.ane.types("/challenge opponent:@Ben").await;

    table.cleo.presses(&challenge, "Accept").await.refuses("for someone else");
    table.cleo.presses(&challenge, "Decline").await.refuses("for someone else");
    table.ben.presses(&challenge, "Cancel").await.refuses("Only the challenger");

    assert!(table.ben.presses(&challenge, "Decline").await.says("Ben declined").labels().is_empty());
    table.ben.presses(&challenge, "Accept").await.refuses("no longer open");
    let again = table.ane.types("/challenge opponent:@Ben").await;
    table.ane.presses(&again, "Cancel").await.says("took back");
}

#[tokio::test]
async fn an_unwanted_challenge_blocks_neither_its_target_nor_the_channel() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "1")]).await;
    let unwanted = table.cleo.types("/challenge opponent:@Ben").await;

    table.accept().await.says("Ane vs Ben");

    table.ben.presses(&unwanted, "Accept").await.refuses("the most allowed");
    table.ben.at("games").types("/challenge").await.refuses("the most allowed");
}

#[tokio::test]
async fn repeating_a_challenge_does_not_ping_again() {
    let table = Table::new().await;
    table.ane.types("/challenge opponent:@Ben").await;
    table.ane.types("/challenge opponent:@Ben").await.refuses("already waiting");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_simultaneous_accepts_start_one_match() {
    let table = Table::new().await;
    let open = table.ane.types("/challenge").await;
    let accept = open.control("Accept")["custom_id"].as_str().unwrap();

    let presses = [&table.ben, &table.cleo].map(|player| player.person.press(open.id, accept, None).unwrap());

    let (ben, cleo) = (table.ben.answers_to(presses[0]).await, table.cleo.answers_to(presses[1]).await);
    let (won, lost) = if ben[0].is_ephemeral() { (&cleo[0], &ben[0]) } else { (&ben[0], &cleo[0]) };
    won.says("Hide your fleets");
    lost.refuses("already been accepted");
    assert_eq!(table.ane.dm().sees().len(), 1);
    assert_eq!(table.ben.dm().sees().len() + table.cleo.dm().sees().len(), 1);
}

#[tokio::test]
async fn a_name_is_only_ever_text() {
    let table = Table::new().await;
    table.ane.person.rename(&format!("@everyone <@{}>", table.cleo.id()));
    table.ben.person.rename(&"🇪🇸".repeat(16));
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    second.fires("A1").await;

    assert!(table.channel().iter().all(|seen| !seen.pinged.contains(&table.cleo.id())));
    table.cleo.latest().says(r"\@everyone \<\@").says("Captain");
}
