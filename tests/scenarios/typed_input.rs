//! The reference table of what people type, row by row, through the bot's DM.

use crate::support::{Seen, Table, reference_file};

/// The words that the bot uses for each kind of refusal in the table.
const REFUSALS: [(&str, &str); 13] = [
    ("not a cell; nothing fired", "not a cell"),
    (
        "that letter is not Latin (it is Cyrillic, and the third row to a Russian); nothing fired",
        "not one of the Latin letters",
    ),
    ("A1 twice; nothing fired", "A1 twice, so nothing was fired"),
    (
        "5 shots due, 6 given; nothing fired",
        "You have 5 shots this turn, and that was 6, so nothing was fired",
    ),
    ("off the board; names A-J and 1-10", "off the board: rows are A-J and columns 1-10"),
    ("not a cell; shows an example", "not a cell. Give a row letter and a column number, like `B7`"),
    ("Classic has one shot a turn", "Classic has one shot a turn"),
    ("runs off the board", "runs off the board"),
    ("diagonal", "never diagonally"),
    ("the Carrier takes 5 cells", "The Carrier takes 5 cells"),
    ("across or down?", "Across or down"),
    ("Carrier or Cruiser?", "Carrier or Cruiser?"),
    ("they overlap at A3; neither moves", "overlap at A3, so nothing moved"),
];

fn check_refusal(answer: &Seen, reason: &str) {
    let (_, words) = REFUSALS.iter().find(|(kind, _)| *kind == reason).expect("a known kind of refusal");
    answer.says(words);
}

async fn check_shot(size: &str, typed: &str, means: &str) {
    let table = Table::new().await;
    let dm = table.begin_with(&format!("size:{size}")).await.0.dm();
    let answer = dm.says(typed, None).await.remove(0);
    match means.strip_prefix("refused: ") {
        Some(reason) => {
            check_refusal(&answer, reason);
            assert_eq!(dm.types("F6").await.says("You fire at F6").content.matches('🟦').count(), 99);
        }
        None => _ = answer.says(&format!("You fire at {}:", without_remark(means))),
    }
}

fn without_remark(means: &str) -> &str {
    means.split(" (").next().unwrap().split(", or a refusal").next().unwrap()
}

/// With two matches waiting for a shot, it goes to the one that is named and not to the last shown.
async fn check_numbered(typed: &str, cell: &str) {
    let table = Table::new().await;
    let dm = table.ane.dm();
    for _ in 0..3 {
        dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
    }
    dm.types(typed).await.says(&format!("You fire at {cell}:")).says("Match #2");
}

async fn check_salvo(typed: &str, means: &str) {
    let table = Table::new().await;
    let dm = table.begin_with("mode:salvo").await.0.dm();
    let answer = dm.says(typed, None).await.remove(0);
    if let Some(reason) = means.strip_prefix("refused: ") {
        check_refusal(&answer, reason);
    } else if means == "nothing fired; the aiming panel opens with A1 and B2 marked and asks for 3 more" {
        answer.says("🇦🎯🟦").says("🇧🟦🎯").says("Aim 3 more");
    } else {
        let told = answer.below_the_grid();
        let is_a_cell =
            |word: &&str| word.starts_with(char::is_uppercase) && word.ends_with(char::is_numeric);
        let mut fired: Vec<_> = told.lines().nth(1).unwrap().split([' ', ':']).filter(is_a_cell).collect();
        fired.sort_unstable();
        assert_eq!(fired.join(" "), means);
        return;
    }
    assert_eq!(dm.types("J1-J5").await.says("You fire a salvo").content.matches('🟦').count(), 95);
}

/// Checks that a word typed in the DM does what its button does.
async fn check_word(word: &str) {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    match word {
        "hint" => {
            let dm = table.cleo.dm();
            dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
            dm.takes_a_hint(&dm.types(word).await).await.says("Likeliest to hit");
        }
        "rematch" => {
            first.dm().types(word).await.says("Finish yours first");
            second.resigns().await;
            first.dm().types(word).await;
            table.cleo.latest().says("wants a rematch");
        }
        "pause" => {
            first.dm().types(word).await;
            second.latest().says("asks for a pause");
        }
        _ => {
            table.cleo.types("/watch").await;
            table.cleo.dm().types(word).await.says("stopped watching");
        }
    }
}

async fn check_placement(typed: &str, means: &str) {
    let table = Table::new().await;
    table.accept().await;
    let (dm, dealt) = (table.ane.dm(), table.ane.dm().latest());
    let answer = dm.says(typed, None).await.remove(0);
    let three = ["Carrier A1-A5", "Battleship B1-B4", "Cruiser C1-C3"];
    match (means, means.strip_prefix("refused: ")) {
        (_, Some(reason)) => {
            check_refusal(&answer, reason);
            assert_eq!(dm.types("/place").await.transcript(), dealt.transcript());
        }
        ("those three ships", _) => _ = answer.lists(&three),
        ("the whole fleet", _) => _ = answer.lists(&three).lists(&["Submarine D1-D3", "Destroyer E1-E2"]),
        _ if means.contains(", or the Submarine") => {
            answer.says("Cruiser C1-C3");
            dm.types("cruiser J1 across").await;
            dm.types(typed).await.lists(&["Cruiser J1-J3", "Submarine C1-C3"]);
        }
        _ => _ = answer.lists(&[without_remark(means)]),
    }
}

async fn check_table(name: &str, rows: usize) {
    let Some(path) = reference_file(name) else { return };
    let mut checked = 0;
    for row in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        match row.replace(r"\n", "\n").split('\t').collect::<Vec<_>>()[..] {
            ["shot", "10", typed, "G4, in match 2"] => check_numbered(typed, "G4").await,
            ["shot", size, typed, means] => check_shot(size, typed, means).await,
            ["salvo", "10", typed, means] => check_salvo(typed, means).await,
            ["place", "10", typed, means] => check_placement(typed, means).await,
            ["word", "10", typed, _] => check_word(typed).await,
            _ => panic!("no check for {row}"),
        }
        checked += 1;
    }
    assert!(checked >= rows, "only {checked} rows were read");
}

#[tokio::test]
async fn every_shot_salvo_and_placement_means_what_the_table_says() {
    check_table("typed-input.tsv", 70).await;
}

#[tokio::test]
async fn every_row_of_the_second_table_does_too() {
    check_table("typed-input-more.tsv", 18).await;
}

#[tokio::test]
async fn a_matchs_number_may_come_first_or_last() {
    for typed in ["#2 G4", "G4 #2", "g4#2", "#2 G #4", "/fire G4 #2"] {
        check_numbered(typed, "G4").await;
    }
    check_shot("10", "G #4", "G4").await;
}

#[tokio::test]
async fn a_buttons_word_does_what_the_button_does() {
    for word in ["hint", "rematch", "pause", "stop"] {
        check_word(word).await;
    }
}
