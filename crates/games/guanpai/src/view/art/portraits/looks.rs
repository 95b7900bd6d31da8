//! Each opponent's hair, hat and clothes. The eyes are at (±9, 0) and the chin at (0, 26).

use parlor_engine::Color;

use super::Shape::{Blob, Disc, Line, Mirrored, Ring};
use super::{INK, Look};
use crate::rules::Rival;

const FAIR: Color = Color::hex(0xf9dcc0);
const WARM: Color = Color::hex(0xf1c9a0);
const TANNED: Color = Color::hex(0xdba878);
const WRINKLE: Color = Color::hex(0xc99873);
const BLACK: Color = Color::hex(0x2b2630);
const AUBURN: Color = Color::hex(0x6b3226);
const GREY: Color = Color::hex(0x8d8f99);
const SILVER: Color = Color::hex(0xc9ccd6);
const SNOW: Color = Color::hex(0xf4f2ee);
const RED: Color = Color::hex(0xd8453a);
const WINE: Color = Color::hex(0x9c2b2e);
const GOLD: Color = Color::hex(0xe0a730);
const YELLOW: Color = Color::hex(0xfbc934);
const NAVY: Color = Color::hex(0x223556);
const JADE: Color = Color::hex(0x3fa583);
const PLUM: Color = Color::hex(0x4a3466);

pub(super) fn of(rival: Rival) -> &'static Look {
    match rival {
        Rival::Doudou => &DOUDOU,
        Rival::Mei => &MEI,
        Rival::Qian => &QIAN,
        Rival::Fei => &FEI,
        Rival::Lin => &LIN,
        Rival::Zhou => &ZHOU,
        Rival::Xiaoman => &XIAOMAN,
        Rival::Yu => &YU,
    }
}

/// A boy with his cap on sideways.
const DOUDOU: Look = Look {
    backdrop: Color::hex(0x6fb7e0),
    skin: FAIR,
    clothes: SNOW,
    brows: BLACK,
    jaw: 23,
    back: &[],
    collar: &[Line(NAVY, 3.0, &[(-11, 29), (0, 42), (11, 29)]), Line(NAVY, 2.5, &[(-21, 43), (21, 43)])],
    front: &[
        Mirrored(&[
            Blob(BLACK, &[(14, -20), (25, -20), (25, -4), (22, -2), (20, -12)]),
            Disc(WRINKLE, (12, 7), 0.8),
            Disc(WRINKLE, (15, 9), 0.8),
            Disc(WRINKLE, (17, 6), 0.8),
        ]),
        Blob(BLACK, &[(-16, -20), (8, -20), (0, -12), (0, -12), (-3, -16), (-8, -12), (-8, -12)]),
        Blob(RED, &[(-25, -13), (-25, -13), (-25, -35), (0, -40), (25, -35), (25, -13), (25, -13), (0, -20)]),
        Blob(WINE, &[(8, -19), (24, -23), (44, -20), (42, -11), (22, -13)]),
        Disc(WINE, (0, -39), 2.5),
        Disc(SNOW, (-7, -27), 4.5),
        Disc(GOLD, (-7, -27), 2.5),
    ],
};

/// Curls and pearls.
const MEI: Look = Look {
    backdrop: Color::hex(0xf0a6a0),
    skin: FAIR,
    clothes: JADE,
    brows: AUBURN,
    jaw: 21,
    back: &[Mirrored(&[
        Disc(AUBURN, (9, -31), 11.0),
        Disc(AUBURN, (22, -23), 11.0),
        Disc(AUBURN, (28, -9), 9.0),
        Disc(AUBURN, (27, 5), 8.0),
    ])],
    collar: &[
        Mirrored(&[Disc(SNOW, (11, 31), 2.2), Disc(SNOW, (8, 35), 2.2), Disc(SNOW, (4, 38), 2.2)]),
        Disc(SNOW, (0, 39), 2.4),
    ],
    front: &[
        Mirrored(&[
            Disc(AUBURN, (6, -24), 8.0),
            Disc(AUBURN, (16, -20), 7.0),
            Disc(AUBURN, (23, -11), 5.5),
            Line(WRINKLE, 1.0, &[(20, -28), (26, -27), (27, -21)]),
            Line(WRINKLE, 1.0, &[(6, -35), (12, -37), (15, -32)]),
            Line(INK, 1.2, &[(11, -1), (14, -3)]),
            Ring(GOLD, (24, 11), 3.5),
        ]),
        Disc(AUBURN, (-9, 13), 0.9),
    ],
};

/// A bald shopkeeper, with a pencil behind his ear.
const QIAN: Look = Look {
    backdrop: Color::hex(0xd9b45b),
    skin: WARM,
    clothes: AUBURN,
    brows: BLACK,
    jaw: 25,
    back: &[Mirrored(&[Disc(BLACK, (21, -11), 7.0)]), Line(RED, 3.0, &[(22, 0), (35, -15)])],
    collar: &[
        Blob(SNOW, &[(-13, 27), (-13, 27), (13, 27), (13, 27), (0, 49), (0, 49)]),
        Mirrored(&[Blob(WINE, &[(0, 33), (0, 33), (9, 27), (9, 39)])]),
    ],
    front: &[
        Line(BLACK, 1.2, &[(-20, -19), (-6, -32), (14, -27)]),
        Line(BLACK, 1.2, &[(-20, -16), (-4, -27), (17, -23)]),
        Mirrored(&[
            Ring(INK, (9, 0), 6.5),
            Line(INK, 1.2, &[(16, -1), (23, -3)]),
            Blob(BLACK, &[(0, 9), (7, 8), (13, 14), (13, 14), (5, 13), (0, 12)]),
        ]),
        Line(INK, 1.2, &[(-3, -1), (0, -2), (3, -1)]),
    ],
};

/// A courier in his helmet.
const FEI: Look = Look {
    backdrop: Color::hex(0x4fb0a5),
    skin: TANNED,
    clothes: YELLOW,
    brows: BLACK,
    jaw: 17,
    back: &[],
    collar: &[
        Mirrored(&[Line(BLACK, 4.0, &[(12, 27), (9, 35), (1, 38)])]),
        Line(BLACK, 1.5, &[(0, 38), (0, 48)]),
    ],
    front: &[
        Mirrored(&[Line(BLACK, 2.0, &[(23, -10), (22, 10), (13, 22), (0, 27)])]),
        Blob(
            YELLOW,
            &[
                (-28, -5),
                (-28, -5),
                (-30, -34),
                (0, -44),
                (30, -34),
                (28, -5),
                (28, -5),
                (20, -16),
                (-20, -16),
            ],
        ),
        Line(BLACK, 3.0, &[(-27, -21), (0, -27), (27, -21)]),
        Mirrored(&[
            Blob(BLACK, &[(0, -33), (20, -32), (20, -17), (0, -19)]),
            Blob(SILVER, &[(3, -30), (17, -29), (17, -20), (3, -22)]),
        ]),
        Line(FAIR, 3.5, &[(-17, 10), (-11, 7)]),
    ],
};

/// A teacher with a bob and red glasses.
const LIN: Look = Look {
    backdrop: Color::hex(0x93c28a),
    skin: FAIR,
    clothes: NAVY,
    brows: BLACK,
    jaw: 17,
    back: &[Blob(BLACK, &[(-27, -37), (27, -37), (32, 4), (32, 26), (0, 24), (-32, 26), (-32, 4)])],
    collar: &[Mirrored(&[Blob(SNOW, &[(0, 36), (0, 36), (9, 26), (9, 26), (19, 31), (11, 44)])])],
    front: &[
        Blob(
            BLACK,
            &[(9, -24), (9, -24), (-4, -13), (-21, -11), (-22, 14), (-33, 10), (-26, -32), (10, -35)],
        ),
        Blob(BLACK, &[(8, -25), (8, -25), (21, -14), (22, 14), (33, 10), (26, -30), (8, -34)]),
        Mirrored(&[Line(
            RED,
            1.5,
            &[(0, -2), (3, -2), (3, -5), (17, -5), (17, -5), (17, 5), (3, 5), (3, -2)],
        )]),
        Line(GOLD, 2.0, &[(16, -24), (23, -17)]),
    ],
};

/// A ferry's captain.
const ZHOU: Look = Look {
    backdrop: Color::hex(0x5f8fc9),
    skin: TANNED,
    clothes: NAVY,
    brows: SNOW,
    jaw: 22,
    back: &[],
    collar: &[Mirrored(&[Line(GOLD, 3.0, &[(19, 32), (29, 36)]), Disc(GOLD, (7, 43), 1.8)])],
    front: &[
        Blob(
            SILVER,
            &[
                (-24, -2),
                (-24, -2),
                (-18, 12),
                (0, 7),
                (18, 12),
                (24, -2),
                (24, -2),
                (25, 24),
                (0, 38),
                (-25, 24),
            ],
        ),
        Mirrored(&[
            Blob(SNOW, &[(0, 8), (8, 8), (15, 16), (15, 16), (5, 14), (0, 13)]),
            Line(SILVER, 4.0, &[(23, -14), (23, -3)]),
        ]),
        Blob(SNOW, &[(-22, -20), (-36, -32), (0, -44), (36, -32), (22, -20)]),
        Line(NAVY, 7.0, &[(-21, -20), (0, -24), (21, -20)]),
        Blob(INK, &[(-24, -17), (-24, -17), (0, -21), (24, -17), (24, -17), (0, -11)]),
        Line(GOLD, 1.4, &[(-20, -19), (0, -22), (20, -19)]),
        Disc(GOLD, (0, -30), 4.5),
        Disc(NAVY, (0, -30), 2.0),
    ],
};

/// A student with two buns and headphones.
const XIAOMAN: Look = Look {
    backdrop: Color::hex(0xb79be0),
    skin: FAIR,
    clothes: RED,
    brows: PLUM,
    jaw: 17,
    back: &[Mirrored(&[Disc(PLUM, (22, -30), 10.0)]), Disc(PLUM, (0, -8), 27.0)],
    collar: &[Mirrored(&[
        Line(WINE, 6.0, &[(18, 28), (12, 36), (0, 38)]),
        Line(SNOW, 1.5, &[(6, 39), (7, 47)]),
    ])],
    front: &[
        Blob(
            PLUM,
            &[
                (-25, 2),
                (-25, 2),
                (-26, -32),
                (26, -32),
                (25, 2),
                (25, 2),
                (18, -13),
                (18, -13),
                (-18, -13),
                (-18, -13),
            ],
        ),
        Line(JADE, 3.5, &[(-7, -28), (-11, -22), (-11, -15)]),
        Line(SNOW, 3.0, &[(-27, -4), (-27, -28), (0, -37), (27, -28), (27, -4)]),
        Mirrored(&[
            Line(SNOW, 9.0, &[(26, -3), (26, 6)]),
            Line(JADE, 3.0, &[(28, -2), (28, 5)]),
            Line(INK, 1.2, &[(11, -1), (14, -3)]),
        ]),
    ],
};

/// White hair in a bun, with a jade pin.
const YU: Look = Look {
    backdrop: Color::hex(0xb5403c),
    skin: WARM,
    clothes: PLUM,
    brows: GREY,
    jaw: 20,
    back: &[
        Line(GOLD, 2.0, &[(-18, -33), (18, -41)]),
        Disc(JADE, (18, -41), 2.8),
        Disc(SILVER, (0, -36), 10.0),
        Disc(SNOW, (0, -8), 26.0),
    ],
    collar: &[
        Mirrored(&[Line(GOLD, 2.0, &[(12, 27), (10, 35), (0, 37)])]),
        Line(GOLD, 1.6, &[(0, 37), (6, 43), (18, 43)]),
        Disc(JADE, (0, 37), 2.6),
    ],
    front: &[Mirrored(&[
        Blob(
            SNOW,
            &[
                (0, -22),
                (0, -22),
                (8, -15),
                (21, -12),
                (24, 0),
                (24, 0),
                (27, -22),
                (10, -33),
                (0, -32),
                (0, -32),
            ],
        ),
        Line(SILVER, 1.0, &[(3, -27), (12, -20), (22, -16)]),
        Line(SILVER, 1.0, &[(0, -32), (0, -22)]),
        Line(WRINKLE, 1.0, &[(15, 0), (18, -1)]),
        Line(WRINKLE, 1.0, &[(15, 2), (18, 4)]),
        Line(WRINKLE, 1.0, &[(6, 4), (9, 6), (12, 4)]),
        Line(WRINKLE, 1.0, &[(7, 10), (10, 13), (10, 17)]),
        Disc(JADE, (24, 9), 2.6),
    ])],
};
