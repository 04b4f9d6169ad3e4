//! The same day twice, with two fleets. All that reaches those who have not sunk it must be the same.

use regex::Regex;

use super::{CELLS, FLEET, day_of, fires, go_to, opens_with, sinks, start};
use crate::support::{Seen, without_ids};

/// It gives Ane's shots the same answers as [`FLEET`], and Ben sinks it with the same run of hits and misses.
const TWIN: (&str, [&str; 9]) = ("A1-D1 G4-G6 B6-C6", ["A1", "B1", "C1", "D1", "G4", "G5", "G6", "B6", "C6"]);

/// What Ane and Cleo receive, and then the post that ends the day.
async fn play((fleet, cells): (&str, [&str; 9]), style: &str) -> (Vec<String>, String) {
    let (host, _bots, table) = start().await;
    let (ane, ben, cleo) = (&table.ane, &table.ben, &table.cleo);
    cleo.types(&format!("/settings daily:#general style:{style}")).await;
    ane.types(&format!("/preferences style:{style}")).await;
    sinks(&host, ben, 0).await;
    // Today's puzzle is there before yesterday's is posted.
    host.store_client().await.execute("UPDATE daily_posts SET due_at = due_at + 1800000").await;
    go_to(&table, 0).await;
    let board = opens_with(&host, ane, fleet).await;
    fires(ane, &["A1", "F7"]).await;
    ben.presses(&fires(ben, &[&["E7"], &cells[..]].concat()).await, "Share").await;
    go_to(&table, 1).await;
    cleo.hears("This was its fleet").await;

    let mut received = Vec::new();
    for player in [ane, cleo] {
        for line in ["/daily", "/stats player:@Ben", "/resign", "/replay", "/board", "/matches"] {
            player.types(line).await;
        }
        let own = player.types("/daily").await;
        for id in [&format!("daily:0:{}:share", day_of(&board)), "hint:0", "review:18446744073709551615"] {
            player.sends_id(&own, id, None).await;
        }
        player.presses(&player.types("/privacy").await, "Export").await;
        received.extend(player.is_offered("/daily target:").await);
        // A day's post and a private answer are sent side by side, so order is only fixed within each audience.
        let mut messages = player.person.received();
        messages.sort_by_key(|message| (message.channel, message.only_for));
        received.extend(messages.into_iter().map(|message| whole(&Seen(message))));
    }
    go_to(&table, 0).await;
    (received, whole(&cleo.hears("streak: 2 days").await))
}

/// Its text, buttons and files, but for the ids of events, which hold the time.
fn whole(seen: &Seen) -> String {
    let files = seen.attachments.iter().map(|file| String::from_utf8_lossy(&file.bytes));
    let text = format!("{}{:?}{}", seen.transcript(), seen.components, files.collect::<String>());
    Regex::new(r#""last_event": "[0-9]+""#).unwrap().replace_all(&without_ids(&text), "").into_owned()
}

#[tokio::test]
async fn until_its_day_is_over_nothing_shows_a_fleet_or_anothers_cells() {
    for style in ["emoji", "image"] {
        let ((one, one_post), (other, other_post)) =
            tokio::join!(play((FLEET, CELLS), style), play(TWIN, style));

        assert_eq!(one.len(), other.len());
        for (one, other) in one.iter().zip(&other) {
            assert_eq!(one, other);
        }
        for words in ["par 21", "This was its fleet", "A1 F7"] {
            assert!(one.iter().any(|text| text.contains(words)), "{words}");
        }
        assert_ne!(one_post, other_post, "the comparison can tell the fleets apart");
    }
}
