//! What each fuzz target does with its input. A finding is a panic, a hang or a huge allocation.
//!
//! The work is here and not in the targets, so that each game's screens are compiled once.

pub mod client;
pub mod logs;
pub mod maps;
pub mod media;
pub mod mutation;
mod player;
mod sealed;
pub mod server;
pub mod shared;
pub mod snapshots;
pub mod stored;
pub mod typed;

use parlor_engine::{Rules, View};

type RulesOf<V> = <V as View>::Rules;
type SetupOf<V> = <RulesOf<V> as Rules>::Setup;
type ActionOf<V> = <RulesOf<V> as Rules>::Action;

/// Makes a target of a function that reads text.
#[macro_export]
macro_rules! text_target {
    ($check:path) => {
        libfuzzer_sys::fuzz_target!(|input: &[u8]| $check(input));
        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutation::mutate(buffer, size, most, seed)
        });
    };
}

/// What a reader accepted. Its error is put into words, since that must not panic or be blank either.
fn accepted<T>(read: Result<T, impl std::fmt::Display>) -> Option<T> {
    read.inspect_err(|error| assert!(!error.to_string().is_empty(), "an error says nothing")).ok()
}

fn lines(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    input.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}
