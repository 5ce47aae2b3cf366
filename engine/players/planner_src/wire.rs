//! What Python calls. It writes a request in the buffer, and reads any moves back from there.

use std::cell::RefCell;

use crate::chance::Chance;
use crate::player::{Habits, Player};
use crate::search::Keys;
use crate::table::{Move, Table};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and says where. With 0, it says where the answer is.
#[unsafe(no_mangle)]
extern "C" fn buffer(size: usize) -> *const u8 {
    BUFFER.with_borrow_mut(|bytes| {
        if size > 0 {
            bytes.resize(size, 0);
        }
        bytes.as_ptr()
    })
}

/// The request is a variant's rules and weights.
#[unsafe(no_mangle)]
extern "C" fn load() -> Box<Player> {
    Box::new(Player::read(&BUFFER.take()))
}

/// Any other request is habits, a table, and any veiled tables that must not come again.
fn request() -> (Habits, Vec<Table>) {
    BUFFER.with_borrow(|bytes| {
        let (habits, tables) = bytes.split_at(Habits::BYTES);
        (Habits::read(habits), tables.chunks(Table::BYTES).map(Table::read).collect())
    })
}

fn answer(moves: &[Move]) -> usize {
    BUFFER.set(moves.iter().flat_map(|made| [made.from, made.row, made.to]).collect());
    3 * moves.len()
}

#[unsafe(no_mangle)]
extern "C" fn plan(player: &Player) -> usize {
    let ((habits, tables), mut moves) = (request(), Vec::new());
    let (mut seen, unseen) = tables[0].veiled();
    player.family.play(&mut seen, None, Some(&mut moves));
    if !seen.news && player.family.cards_left(&seen) > 0 {
        let past: Keys = tables[1..].iter().map(|table| player.family.key(table)).collect();
        let plan = player.plan(seen, &unseen, habits, &past, &mut Chance(0));
        if let Some(end) = plan.end {
            player.follow(&mut seen, &plan.tree, end, Some(&mut moves));
        }
    }
    answer(&moves)
}

#[unsafe(no_mangle)]
extern "C" fn play_out(player: &Player, seed: u32) -> usize {
    let ((habits, tables), mut moves) = (request(), Vec::new());
    player.play_out(tables[0], habits, &mut Chance(seed.into()), Some(&mut moves), |_, _| ());
    answer(&moves)
}

/// The share of its tries that are won. A lost game counts as in `Player::outcome`.
#[unsafe(no_mangle)]
extern "C" fn win_rate(player: &Player, seed: u32, tries: u32, consolation: f32) -> f32 {
    let ((habits, tables), mut chance) = (request(), Chance(seed.into()));
    let mut play = || player.play_out(tables[0], habits, &mut chance, None, |_, _| ());
    (0..tries).map(|_| player.outcome(&tables[0], &play(), consolation)).sum::<f32>() / tries as f32
}

/// The mean over the tables, which are guesses at one position.
#[unsafe(no_mangle)]
extern "C" fn chances(player: &Player) -> f32 {
    let (habits, tables) = request();
    tables.iter().map(|&table| player.look_on(table, habits, &mut 0)).sum::<f32>()
        / tables.len() as f32
}
