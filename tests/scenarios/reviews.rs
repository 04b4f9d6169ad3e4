use crate::support::{Table, rout};

#[tokio::test]
async fn a_review_tells_luck_from_skill_and_shows_each_sides_best_and_worst_shots() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let mut ending = None;
    for (shooter, cell) in rout(first, second) {
        shooter.sends_id(&table.cleo.latest(), "review:1", None).await.refuses("isn't over");
        ending = Some(shooter.fires(cell).await);
    }

    let review = table.cleo.presses(&ending.unwrap(), "Review").await;

    // One never missed, and the other swept an edge, where ships are rarest.
    review
        .refuses("and was very lucky")
        .says("Luck: 17 hits")
        .pictures("4 by shot 4, 8 by shot 8, 12 by shot 12, 17 by shot 17");
    review.says(&format!("{} aimed loosely, and was unlucky", second.name)).says("Luck: 0 hits");
    let worst = table.cleo.presses(&review, &format!("{}'s worst", second.name)).await;
    assert_eq!(worst.says("and it missed. The likeliest cell was").pictures("A heat map").id, review.id);
    let best = table.cleo.presses(&worst, &format!("{}'s best", first.name)).await;
    best.says("and it hit. No cell was likelier");
    table.cleo.presses(&best, "Summary").await.says("Luck: 17 hits");
    table.cleo.types("/preferences language:es").await;
    let spanish = table.cleo.presses(&best, "Summary").await;
    assert!(
        regex::Regex::new(r"17 .* [0-9]+,[0-9]\b").unwrap().is_match(&spanish.content),
        "{}",
        spanish.content
    );
    first.dm().types("/stats").await.says("against a person outside a server");
}

#[tokio::test]
async fn a_review_needs_no_picture_and_no_second_shot() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    second.resigns().await;
    table.cleo.types("/preferences style:words").await;

    let review = table.cleo.presses(&table.cleo.types("/replay").await, "Review").await;

    // A corner is covered by 8 fleets in 100, and the middle by 21.
    review
        .says(&format!("{} never fired", second.name))
        .says("too few shots to judge")
        .says("Aim: 37%")
        .says("1 hit, against 0.1 expected");
    let worst = table.cleo.presses(&review, &format!("{}'s worst", first.name)).await;
    assert!(
        worst
            .says("worst was shot 1, at A1")
            .says("Its chance was 8%, and it hit")
            .says("at 21%")
            .attachments
            .is_empty()
    );
    assert!(review.says("1 by shot 1").attachments.is_empty());
}
