//! Why a request failed, for the player to read.

use parlor_engine::Texts;
use parlor_net::{Reason, ServerUrl, Unsent};

/// Without an error, the server closed the table.
pub(super) fn describe(error: Option<&(Reason, String)>, server: &ServerUrl, texts: &Texts) -> String {
    let Some((reason, detail)) = error else { return texts.get("trouble-closed").into_owned() };
    let key = match reason {
        Reason::Crowded => "trouble-crowded",
        Reason::NoSuchTable => "trouble-no-such-table",
        Reason::NoSuchGame => "trouble-no-such-game",
        Reason::SeatGone => "trouble-seat-gone",
        Reason::Version | Reason::OutOfStep | Reason::Unsupported => "trouble-version",
        Reason::BadSetup => "trouble-bad-setup",
        Reason::Replaced => "trouble-replaced",
        Reason::Stale => "trouble-stale",
        Reason::TooFast => "trouble-too-fast",
        Reason::TooLarge => "trouble-too-large",
        Reason::Unreachable | Reason::ShuttingDown => "trouble-unreachable",
        _ => "trouble-other",
    };
    texts.with(key, &[("server", server.to_string().into()), ("cause", detail.as_str().into())])
}

pub(super) fn describe_unsent(why: Unsent, texts: &Texts) -> String {
    texts.get(if why == Unsent::TooFast { "unsent-too-fast" } else { "unsent-out-of-step" }).into_owned()
}
