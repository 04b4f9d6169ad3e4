//! The time and bytes of each board style, and the time to deal a fleet: `cargo bench --bench boards`.

use battleship_bot::testing::{
    Battle, Board, BySide, Fleet, Language, Mode, Preset, Rules, Scene, Side, Size, Window, emoji, paper,
    words,
};
use divan::Bencher;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const SIDES: [u8; 2] = [10, 26];
const STYLES: [&str; 5] = ["emoji", "paper", "words", "image, one grid", "image, both grids"];

fn rules(side: u8, touching: bool) -> Rules {
    Rules { size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC }
}

/// Both oceans, once half of their cells are shot at random.
fn half_played(side: u8) -> BySide<Board> {
    let (rng, rules) = (&mut StdRng::seed_from_u64(1), rules(side, true));
    let mut battle = Battle::new(rules, BySide::from_fn(|_| Fleet::random(rules, rng)), Side::Host);
    let mut plans = BySide::from_fn(|_| rules.size.cells().collect::<Vec<_>>());
    plans.host.shuffle(rng);
    plans.guest.shuffle(rng);
    for turn in 0..plans.host.len() / 2 {
        for shooter in Side::BOTH {
            battle.fire(shooter, &[plans[shooter][turn]]).unwrap();
        }
    }
    BySide::from_fn(|owner| Board::from(&battle.ocean(owner)))
}

fn draw(style: &str, BySide { host, guest }: &BySide<Board>) -> Vec<u8> {
    let grid = &host.grid;
    match style {
        "emoji" => emoji(grid, Window::around(grid.latest()[0], grid.size())).into(),
        "paper" => paper(grid).into(),
        "words" => words(Language::ENGLISH, grid).into(),
        "image, one grid" => Scene::new(host.clone(), None).png().unwrap(),
        _ => Scene::new(host.clone(), Some(guest.clone())).png().unwrap(),
    }
}

#[divan::bench(consts = SIDES, args = STYLES)]
fn style<const SIDE: u8>(bencher: Bencher, style: &str) {
    let boards = half_played(SIDE);
    bencher.bench(|| draw(style, &boards));
}

#[divan::bench(args = ["10×10", "6×6", "8×8, no touching"], sample_count = 2000)]
fn deal(bencher: Bencher, board: &str) {
    let rules = rules(board.split('×').next().unwrap().parse().unwrap(), !board.contains("no touching"));
    let rng = &mut StdRng::seed_from_u64(2);
    bencher.bench_local(|| Fleet::random(rules, rng));
}

#[divan::bench(args = Preset::ALL, sample_count = 2000)]
fn deal_preset(bencher: Bencher, preset: Preset) {
    let rng = &mut StdRng::seed_from_u64(2);
    bencher.bench_local(|| Fleet::random(preset.rules(Mode::Classic), rng));
}

fn main() {
    for side in SIDES {
        let boards = half_played(side);
        for style in STYLES {
            println!("{side}×{side} {style}: {} bytes", draw(style, &boards).len());
        }
    }
    divan::main();
}
