//! The ladder's opponents against each other.

use parlor_engine::Seat;

use crate::bot::Duel;
use crate::rules::{GuanPai, Hand, Play, Rival, Standing};

/// What one side did over a duel.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    wins: u32,
    points: u32,
    /// With the games taken in order, and played to the target of side 0.
    matches: u32,
    leads: u32,
    cards_led: u32,
    /// Turns at which it could beat the last play, and how many of those it passed.
    chances: u32,
    declined: u32,
}

impl Tally {
    fn add(&mut self, game: &GuanPai, seat: Seat) {
        let seen = game.seen(Some(seat));
        if let Some(ending) = seen.ending.filter(|ending| ending.winner == seat) {
            self.wins += 1;
            self.points += u32::from(ending.points);
        }
        let mut hand = seen.hand.clone();
        for (index, turn) in seen.history.iter().enumerate().rev().filter(|(_, turn)| turn.seat == seat) {
            hand.extend(&turn.cards);
            let before = seen.history[..index].last();
            match before.and_then(|turn| Play::of(Hand::of(&turn.cards), seen.setup.runs).ok()) {
                None => {
                    self.leads += 1;
                    self.cards_led += turn.cards.len() as u32;
                }
                on if Hand::of(&hand).plays(on, seen.setup.runs).is_empty() => {}
                _ => {
                    self.chances += 1;
                    self.declined += u32::from(turn.cards.is_empty());
                }
            }
        }
    }

    fn cards_per_lead(self) -> f64 {
        f64::from(self.cards_led) / f64::from(self.leads)
    }

    fn percent_declined(self) -> f64 {
        100.0 * f64::from(self.declined) / f64::from(self.chances)
    }
}

fn duel(rivals: [Rival; 2], deals: u32, seed: u64) -> [Tally; 2] {
    let mut tallies = [Tally::default(); 2];
    let mut standing = Standing { rival: rivals[0], points: [0; 2] };
    Duel { deals, seed, ..Duel::default() }.each_game(&|side| rivals[side].bot(), &mut |game, swap| {
        for (side, tally) in tallies.iter_mut().enumerate() {
            tally.add(game, Seat((side ^ swap) as u16));
        }
        let ending = game.ending().unwrap();
        standing = standing.after(ending.winner.index() == swap, ending.points.into());
        if let Some(is_won) = standing.is_won() {
            tallies[usize::from(!is_won)].matches += 1;
            standing.points = [0; 2];
        }
    });
    tallies
}

/// Prints a row of the table in docs/guanpai.md.
fn assert_beats_the_rung_below(rival: Rival, deals: u32) {
    let [upper, lower] = duel([rival, rival.below().unwrap()], deals, 1);
    println!(
        "{rival:?}, {deals} deals: matches {} to {}, points {} to {}, games {} to {}, {:.1} cards per lead, declines {:.0}%",
        upper.matches,
        lower.matches,
        upper.points,
        lower.points,
        upper.wins,
        lower.wins,
        upper.cards_per_lead(),
        upper.percent_declined()
    );
    assert!(upper.points > lower.points && upper.matches > lower.matches);
}

#[test]
fn each_rung_beats_the_one_below() {
    for &rival in &Rival::ALL[1..7] {
        assert_beats_the_rung_below(rival, 300);
    }
}

/// She searches, so few deals are played unless `PARLOR_LADDER_DEALS` asks for more.
#[test]
fn the_top_rung_beats_the_one_below() {
    let deals = std::env::var("PARLOR_LADDER_DEALS").map_or(4, |deals| deals.parse().unwrap());
    assert_beats_the_rung_below(Rival::Yu, deals);
}

#[test]
fn they_play_as_they_are_described() {
    let [doudou, mei, qian, fei, lin] = [Rival::Doudou, Rival::Mei, Rival::Qian, Rival::Fei, Rival::Lin]
        .map(|rival| duel([rival, Rival::Lin], 50, 2)[0]);
    assert_eq!([doudou.declined, mei.declined, fei.declined], [0; 3]);
    assert!(qian.percent_declined() > lin.percent_declined() + 10.0, "{qian:?} {lin:?}");
    assert!(fei.cards_per_lead() > lin.cards_per_lead(), "{fei:?} {lin:?}");
    assert!(doudou.cards_per_lead() > mei.cards_per_lead(), "{doudou:?} {mei:?}");
}
