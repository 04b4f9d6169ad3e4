//! Every example that a message or a doc gives must work when pasted.

use regex::Regex;

use crate::support::{Player, Seen, Table};

/// The code spans that show a move.
pub fn moves_in(text: &str) -> Vec<String> {
    let (span, cell) =
        (Regex::new("`([^`\n]+)`").unwrap(), Regex::new(r"(?i)\b([A-J] ?[0-9]+|[0-9][A-J])\b").unwrap());
    span.captures_iter(text)
        .map(|found| found[1].to_owned())
        .filter(|example| cell.is_match(example))
        .collect()
}

/// The text of every page of `/help`.
pub async fn whole_help(player: &Player) -> String {
    let start = player.types("/help").await;
    let mut pages = vec![start.content.clone()];
    for page in start.choices().iter().filter(|choice| choice.custom_id.starts_with("help:")) {
        pages.push(player.sends_id(&start, &page.custom_id, None).await.0.content);
    }
    pages.join("\n")
}

pub async fn paste_example(player: &Player, from: &Seen) -> Seen {
    let examples = moves_in(&from.content);
    let [example] = &examples[..] else { panic!("expected one example in:\n{}", from.content) };
    assert!(
        example.starts_with('/') || player.channel == player.person.dm(),
        "{example} would be public text"
    );
    player.types(example).await
}

#[tokio::test]
async fn each_placing_refusal_has_an_example_that_is_accepted() {
    let table = Table::new().await;
    table.accept().await;
    for player in [table.ane.clone(), table.ben.dm()] {
        let panel = player.types("/place").await;
        paste_example(&player, &panel).await.says("Carrier A1-A5");

        for mistake in [
            "hello",
            "B7",
            "sub",
            "sub A2",
            "c A1 down",
            "sub J9 across",
            "A1-B2",
            "sub C1-C2",
            "A1-A9",
            "sub K1 down",
        ] {
            let refusal = player.types(&format!("/place ships:{mistake}")).await;
            paste_example(&player, &refusal).await.says("Hide your fleet");
        }
    }
}

#[tokio::test]
async fn each_example_of_a_shot_is_a_cell_that_is_still_untried() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let second = second.dm();
    paste_example(first, &table.cleo.latest()).await.says("fires at B7");
    second.types("B7").await;

    for mistake in ["B7", "nonsense", "A1 A2", "Z1"] {
        paste_example(first, &first.fires(mistake).await).await.says("fires at");
        paste_example(&second, &second.latest()).await.says("You fire at");
    }
}

#[tokio::test]
async fn the_moves_shown_in_the_help_and_the_docs_are_accepted() {
    let help = whole_help(&Table::new().await.ane).await;
    let docs = [
        help.as_str(),
        include_str!("../../README.md"),
        include_str!("../../docs/playing.md"),
        include_str!("../../docs/rules.md"),
        include_str!("../../docs/settings.md"),
    ];
    let mut examples: Vec<_> = docs.into_iter().flat_map(moves_in).collect();
    examples.sort();
    examples.dedup();
    assert!(examples.len() > 8);

    let (shot, salvo) =
        (Regex::new("(?i)^(/fire )?[0-9A-J ]{2,4}$").unwrap(), Regex::new("^/fire .{5}").unwrap());
    for example in examples {
        let table = Table::new().await;
        if shot.is_match(&example) {
            table.begin().await.0.dm().types(&example).await.says("You fire at");
        } else if salvo.is_match(&example) {
            table.begin_with("mode:salvo").await.0.types(&example).await.says("fires a salvo");
        } else {
            table.accept_with(if example.starts_with("sub C4") { "preset:sea-battle" } else { "" }).await;
            table.ane.dm().types(&example).await.says("Hide your fleet");
        }
    }
}

#[tokio::test]
async fn the_panels_example_avoids_the_ships_placed_by_hand() {
    let table = Table::new().await;
    table.accept().await;
    for player in [table.ane.clone(), table.ben.dm()] {
        let panel = player.types("/place ships:destroyer A1 down").await;
        paste_example(&player, &panel).await.says("Hide your fleet").lists(&["Carrier A2-A6"]);
    }
}

#[tokio::test]
async fn each_example_of_a_salvo_is_whole_and_untried_even_on_the_smallest_board() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo size:6").await;
    let second = second.dm();
    paste_example(first, &table.cleo.latest()).await.says("fires a salvo");
    paste_example(&second, &second.types("F1 F2").await).await.says("You fire a salvo");

    for mistake in ["A1", "F5 F5", "F1-F6", "nonsense"] {
        paste_example(first, &first.fires(mistake).await).await.says("fires a salvo");
        paste_example(&second, &second.latest()).await.says("You fire a salvo");
    }
}

#[tokio::test]
async fn text_with_no_options_name_is_dropped_as_the_client_drops_it_so_no_example_has_any() {
    let table = Table::new().await;
    table.ane.types("/challenge @Ben").await.says("Anyone may accept").pings(&[]);
    table.ane.types("/stats @Ben").await.says("Ben");

    let (root, mut checked) = (std::path::Path::new(env!("CARGO_MANIFEST_DIR")), 0);
    let files = |folder| root.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = files("docs").chain(files("config/locales").map(|folder| folder.join("main.ftl")));
    let texts: Vec<_> =
        paths.chain([root.join("README.md")]).filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    let options_of = |command: &serde_json::Value| command["options"].as_array().cloned().unwrap_or_default();
    let mut commands: Vec<_> =
        table.discord.commands().into_iter().map(|command| (String::new(), command)).collect();
    while let Some((parent, command)) = commands.pop() {
        let (name, options) =
            (format!("{parent}{}", command["name"].as_str().unwrap()), options_of(&command));
        if options.first().is_some_and(|first| first["type"] == 1) {
            commands.extend(options.into_iter().map(|subcommand| (format!("{name} "), subcommand)));
            continue;
        }
        if options.len() > 1 && options[0]["required"] != true {
            let example = Regex::new(&format!(r"`/{name} ([^ `\[]+)")).unwrap();
            for found in texts.iter().flat_map(|text| example.captures_iter(text)) {
                assert!(found[1].contains(':'), "{}", &found[0]);
                checked += 1;
            }
        }
    }
    assert!(checked > 5);
}
