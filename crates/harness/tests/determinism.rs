//! `assert_deterministic` finds each field that a hash leaves out, and passes a hash that leaves out none.

use std::borrow::Borrow;

use parlor_engine::{Match, Rng, Rules, Seat, StateHasher};
use parlor_harness::assert_deterministic;

const FIELDS: [&str; 6] = ["x", "speed", "cooldown", "coin", "score", "rng"];
const DASH: i32 = 0;

/// A runner on a ring of 20 cells collects coins. The setup names the field that its hash leaves out.
#[derive(Clone)]
struct Runner {
    left_out: String,
    x: i32,
    speed: i32,
    cooldown: u32,
    coin: i32,
    score: u32,
    rng: Rng,
    /// Only for drawing.
    previous_x: i32,
}

impl Rules for Runner {
    const GAME: &'static str = "runner";
    type Setup = String;
    /// A speed, or `DASH`.
    type Action = i32;
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new(left_out: &String, rng: Rng, _: u32) -> Result<Self, &'static str> {
        Ok(Self {
            left_out: left_out.clone(),
            x: 0,
            speed: 1,
            cooldown: 0,
            coin: 9,
            score: 0,
            rng,
            previous_x: 0,
        })
    }

    fn act(&mut self, _: Seat, action: &i32, _: &mut Vec<()>) -> Result<(), &'static str> {
        match *action {
            DASH if self.cooldown > 0 => return Err("too soon"),
            DASH => {
                self.cooldown = 90;
                self.x = (self.x + 5) % 20;
            }
            speed => self.speed = speed,
        }
        Ok(())
    }

    fn tick(&mut self, _: f32, _: &mut Vec<()>) {
        self.previous_x = self.x;
        self.x = (self.x + self.speed).rem_euclid(20);
        self.cooldown = self.cooldown.saturating_sub(1);
        if self.x == self.coin {
            self.score += 1;
            self.coin = (self.coin + 7) % 20;
            self.speed *= if self.score == 3 && self.rng.chance(0.5) { -1 } else { 1 };
        }
    }

    fn is_over(&self) -> bool {
        self.score >= 60
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        let rng = self.rng.clone().bits().into();
        let values: [i128; 6] = [
            self.x.into(),
            self.speed.into(),
            self.cooldown.into(),
            self.coin.into(),
            self.score.into(),
            rng,
        ];
        for (name, value) in FIELDS.into_iter().zip(values) {
            if ![name, "all"].contains(&self.left_out.as_str()) {
                hasher.int(value);
            }
        }
    }
}

fn complaint(left_out: &str, seed: u64) -> Option<String> {
    let mut game = Match::<Runner>::new("classic", left_out.into(), seed).unwrap();
    let mut rng = Rng::new(seed);
    while !game.is_over() {
        if rng.chance(0.05) {
            game.act(Seat(0), rng.int(-1..=1)).ok();
        }
        game.step();
    }
    let panic = std::panic::catch_unwind(|| assert_deterministic(&game)).err()?;
    Some(
        panic
            .downcast_ref::<&str>()
            .map_or_else(|| panic.downcast_ref::<String>().unwrap().clone(), |text| (*text).into()),
    )
}

#[test]
fn a_hash_of_all_that_affects_play_passes() {
    for seed in 0..5 {
        assert_eq!(complaint("nothing", seed), None);
        assert_eq!(complaint("coin", seed), None, "the coin's place follows from the score");
    }
}

#[test]
fn an_empty_hash_fails() {
    assert!(complaint("all", 1).unwrap().starts_with("the hash is empty"));
}

#[test]
fn each_field_that_is_left_out_is_found() {
    for field in ["x", "speed", "cooldown", "score", "rng"] {
        for seed in 0..5 {
            let complaint = complaint(field, seed).unwrap_or_else(|| panic!("{field} with seed {seed}"));
            assert!(complaint.starts_with("the hash leaves out state"), "{complaint}");
        }
    }
}

#[test]
fn the_complaint_points_toward_the_field() {
    assert!(complaint("rng", 1).unwrap().contains("lists the `Rng`"));
    let complaint = complaint("speed", 1).unwrap();
    assert!(complaint.contains(concat!("the value that is hashed at ", file!())), "{complaint}");
}

#[test]
fn a_random_match_has_actions_and_depends_only_on_its_seed() {
    let play =
        |seed| parlor_harness::random_match::<Runner>("nothing".into(), seed, 300, |_, rng| rng.int(-1..=1));
    let game = play(1);
    assert!(game.ticks() == 300 && (10..40).contains(&game.entries().len()));
    assert_eq!(game.entries(), play(1).entries());
    assert_ne!(game.entries(), play(2).entries());
    assert_deterministic(&game);
}
