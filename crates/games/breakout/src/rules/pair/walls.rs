//! The walls that two players meet. Each is given as its left half, and the seed chooses walls and bonuses.
//!
//! They are not stored in a setup, so a change to them is a new revision of the rules.

use parlor_engine::Rng;

use crate::levels::{Bonus, Brick, COLUMNS, Level, LevelSet};

pub(crate) const TEAM_WALLS: usize = 4;
/// Two to choose from at each stage, with spaces between the rows.
const TEAM: [[&str; 2]; TEAM_WALLS] = [
    [
        "....... ....... ..kk... .kddk.. kddddk. kdd*ddk kdddddd .kddddd ..kdd*d ...kddd ....kdd .....kd ......k",
        "....... ....... ....ddd ..ddeee .deefff deff*gg efgghhh fgh*iii ghii... hij.... ij..... aa.....",
    ],
    [
        "....... ...f... ..fef.. .fe*ef. ..fef.. ...f..k ...g.kj .g.gkj* ..gg.kj ...g..k ...g..g aaaaaag bb.bb.b",
        "....... ....... ..b.... ..b.... .ibi... i.b.i.. ..b..ii ..b...* fffffff e*eeeee ..b.... hhbhhhh iiiii*i",
    ],
    [
        "....... ...j... ....j.. ...jjjj ..jjbjj .jjj*jj .jjjjjj .j.jjjj .j.jbbb .j.j... ....kk. ....... #aa#aa.",
        "....... d.d.... ddd.... bbb.e.e b*b.eee bbbabab bfbaa*a bbbabab b*baaff bbbaf.. bbbaf.. ....... hhh#hhh",
    ],
    [
        "....... f...f.. ff.fff. fffffff fd*fif* fffffff ccccccc ....... .!..x.. ggggggg g*gg#gg bbbbbbb",
        "....... ....ccc ..cchhh .chh*hh .chhhyh chh@hhh chhhhh* .chhyhh .c*hhhh ..cchhh ....bbb !...... ..#..aa",
    ],
];
const DUEL: [&str; 4] = [
    "....... ....... ddddddd eee*eee fffffff ggggg*g hh.hh.h",
    "....... ....... jjjjjjj .iii*ii ..hhhhh ...gg*g ....fff .....ee",
    "....... ....... kkk.kkk d*d.ddd eee.e*e fff.fff ggg.ggg",
    "....... ....... hhhhhhh i*iii*i jjjjjj. kkkk... dd.....",
];
/// The rows that are sent.
const ROWS: [&str; 8] =
    ["aa.aa.a", ".aaa.aa", "a.a*a.a", "aa..aaa", "b.aa.a.", ".a*a.aa", "aaa..b.", "..aaaa*"];

/// By their characters in a set, each as often as it should come.
const TEAM_BONUSES: &str = "112234++pmb<wl->f";
const DUEL_BONUSES: &str = "bbb++pm*w--ff>>";
const BONUS_CHANCE: f32 = 0.16;

type Row = [(Option<Brick>, Option<Bonus>); COLUMNS];

fn mirrored(half: &str, bonuses: &str, rng: &mut Rng) -> Row {
    std::array::from_fn(|column| {
        let brick = half.chars().nth(column.min(COLUMNS - 1 - column)).and_then(Brick::from_symbol);
        let has_bonus = brick.is_some() && rng.chance(BONUS_CHANCE);
        let bonus = rng.pick(bonuses.as_bytes()).filter(|_| has_bonus);
        (brick, bonus.and_then(|symbol| Bonus::from_symbol(char::from(*symbol))))
    })
}

fn set_of(walls: &[&str], bonuses: &str, rng: &mut Rng) -> LevelSet {
    let level = |wall: &&str| {
        let mut level = Level::empty("", "");
        let cells = wall.split(' ').flat_map(|half| mirrored(half, bonuses, rng));
        for (index, (brick, bonus)) in cells.enumerate() {
            level.bricks[index] = brick;
            level.bonuses[index] = bonus;
        }
        level
    };
    LevelSet::new("", walls.iter().map(level)).expect("there are walls")
}

pub(super) fn for_team(rng: &mut Rng) -> LevelSet {
    let walls = TEAM.map(|choice| choice[usize::from(rng.chance(0.5))]);
    set_of(&walls, TEAM_BONUSES, rng)
}

/// One for each round, and more than a match can have.
pub(super) fn for_duel(rng: &mut Rng) -> LevelSet {
    let mut walls = DUEL;
    rng.shuffle(&mut walls);
    set_of(&walls, DUEL_BONUSES, rng)
}

pub(super) fn row(rng: &mut Rng) -> Row {
    let half = rng.pick(&ROWS).copied().unwrap_or_default();
    mirrored(half, DUEL_BONUSES, rng)
}

#[test]
fn every_row_is_half_of_the_field_and_every_character_means_something() {
    let walls = TEAM.as_flattened().iter().chain(&DUEL).chain(&ROWS);
    for half in walls.flat_map(|wall| wall.split(' ')) {
        assert_eq!(half.len(), COLUMNS / 2, "{half}");
        assert!(half.chars().all(|symbol| symbol == '.' || Brick::from_symbol(symbol).is_some()), "{half}");
    }
    assert!(
        TEAM_BONUSES.chars().chain(DUEL_BONUSES.chars()).all(|symbol| Bonus::from_symbol(symbol).is_some())
    );
}
