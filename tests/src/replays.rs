//! A log of every mode, and of every revision of its rules. Every later release must play each to the same end.

use parlor_engine::embed::modes;
use parlor_engine::{Log, MemoryFiles, Replay, Rules, View};
use parlor_harness::Harness;

/// A file under `stored/replays`, its last tick and its final hash.
type Stored = (&'static str, u32, u64);

fn assert_play_on<V: View>(stored: &[Stored]) {
    let mut stored_modes = Vec::new();
    for &(name, ticks, hash) in stored {
        let file = std::fs::read(format!("stored/replays/{}-{name}.replay", V::Rules::GAME)).unwrap();
        let log = Log::<V::Rules>::from_bytes(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        let played = Replay::new(log.clone()).and_then(Replay::finish);
        let played = played.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((name, played.ticks(), played.state_hash()), (name, ticks, hash));
        stored_modes.push(log.mode().to_owned());

        let mut watcher =
            Harness::launch(V::default(), MemoryFiles::default(), |launch| launch.replay = Some(log));
        watcher.resize(320, 180).run(120).screenshot();
    }
    for mode in modes::<V>() {
        assert!(stored_modes.iter().any(|stored| stored == mode), "no replay of {mode} is stored");
    }
}

#[test]
fn fireball() {
    assert_play_on::<parlor_fireball::Fireball>(&[
        ("classic", 2854, 0xca1c_c78b_e5eb_2a3f),
        ("crowd", 900, 0xedab_ba6b_8f01_075b),
        ("warlock", 6505, 0xb355_e3b1_5cc4_1ace),
        ("warlock-teams", 2726, 0x08bb_c2bf_650d_b3f4),
        ("warlock-arenas", 5724, 0xad93_1eab_55fc_d746),
        ("classic-together", 2690, 0xeb73_7b2e_01bf_2ad2),
        ("daily", 1801, 0x77b1_508a_be00_122f),
        ("gauntlet", 3611, 0x97d5_6382_1693_d90e),
        ("gauntlet-twins", 4992, 0xcb5b_b24e_d16b_330e),
        ("together", 2225, 0x43a7_920d_2c31_ca74),
    ]);
}

#[test]
fn breakout() {
    assert_play_on::<parlor_breakout::Breakout>(&[
        ("classic", 52674, 0xb8e6_b8c2_b529_cc3e),
        ("arcade-easy", 14400, 0x08d4_6469_ea3a_8bad),
        ("arcade-medium", 14400, 0xee8d_aae0_765a_b728),
        ("arcade-hard", 14400, 0xd141_eb4c_3817_61ed),
        ("arcade-revision-2", 1466, 0xdf75_8a6c_11dc_a2a1),
        ("campaign", 3179, 0x6de7_be2f_32ca_24cb),
        ("daily", 5920, 0x46c8_66b0_e1e3_8cb7),
        ("together", 7642, 0xcab0_0eec_254e_79b2),
        ("against", 6227, 0x60b1_ccf6_8f22_f621),
    ]);
}

#[test]
fn craps() {
    assert_play_on::<parlor_craps::Craps>(&[
        ("classic", 1, 0x6115_f3d8_c4e1_5689),
        ("casino", 52, 0x3b8e_b4d5_b1bb_0e98),
        ("casino-revision-2", 8, 0xa8e3_0663_5e0b_846e),
        ("casino-revision-3", 0, 0x0233_e31e_6e4c_38ad),
        ("daily", 45, 0x82e7_9127_1eb1_7f38),
    ]);
}

#[test]
fn homeward() {
    assert_play_on::<parlor_homeward::Homeward>(&[
        ("classic", 7, 0x6e3c_8d27_94e8_8798),
        ("journey", 26, 0x3eb0_eefe_dea2_4a37),
        ("race", 61, 0x6777_de53_e9e5_4e87),
        ("custom", 25, 0xcf8e_ba18_517b_b762),
        ("family-race", 43, 0x8e22_ca5d_8d0e_50a3),
        ("second-go", 5, 0xcb3e_bd2d_8f6f_599a),
        ("stay", 57, 0x40a1_7030_2a39_cd38),
        ("daily", 27, 0x4f36_598a_d006_19be),
    ]);
}

#[test]
fn guanpai() {
    assert_play_on::<parlor_guanpai::CardRoom>(&[
        ("classic", 32, 0xe072_7bdf_0fe6_cc7c),
        ("hidden", 18, 0xc001_cafa_4f6b_43dd),
        ("ladder", 316, 0xd005_8727_0c60_8f23),
        ("surrendered", 2, 0xe52b_a81b_c0a9_0e83),
        ("winnable", 343, 0x233c_aeab_6ce5_b03b),
        ("daily", 26, 0x387f_7031_7603_8526),
    ]);
}
