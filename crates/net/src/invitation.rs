//! A link to a table.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Code, ServerUrl};

/// A link that opens a table in a browser, and that a desktop game's lobby reads too.
///
/// ```
/// let link: parlor_net::Invitation = "https://example.org/games/guanpai/?table=k7qmx".parse().unwrap();
/// assert_eq!(link.server.to_string(), "wss://example.org/games");
/// assert_eq!(link.to_string(), "https://example.org/games/guanpai/?table=K7QMX");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// Where the table is.
    pub server: ServerUrl,
    /// The game's `Rules::GAME`.
    pub game: String,
    /// The table.
    pub code: Code,
}

/// Some text is not an [`Invitation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an invitation looks like https://example.org/guanpai/?table=K7QMX")]
#[non_exhaustive]
pub struct NotAnInvitation;

impl Invitation {
    /// The link to the table of `game` that has `code`.
    pub fn new(server: ServerUrl, game: &str, code: Code) -> Self {
        Self { server, game: game.to_owned(), code }
    }
}

impl Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/?table={}", self.server.site(), self.game, self.code)
    }
}

impl FromStr for Invitation {
    type Err = NotAnInvitation;

    fn from_str(text: &str) -> Result<Self, NotAnInvitation> {
        // Pasted links hold spaces and other text that no URL may, so only the server's part is read as one.
        let read = || {
            let (page, query) = text.trim().split('#').next()?.split_once('?')?;
            // Chat programs add parameters of their own.
            let code = query.split('&').find_map(|pair| pair.strip_prefix("table="))?.parse().ok()?;
            let (server, game) = page.trim_end_matches('/').rsplit_once('/')?;
            let is_name = !game.is_empty() && game.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
            is_name.then_some(Self { server: server.parse().ok()?, game: game.to_owned(), code })
        };
        read().ok_or(NotAnInvitation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_whatever_a_chat_program_adds() {
        for server in ["192.168.1.5", "[::1]:9000", "ws://host", "wss://example.org/a/b"] {
            let sent = Invitation {
                server: server.parse().unwrap(),
                game: "guanpai".into(),
                code: Code::from_bits(7),
            };
            let link = sent.to_string();
            for received in [link.clone(), format!(" {link}&from=chat#top\n"), link.replace("/?", "?a=b&")] {
                assert_eq!(received.parse().as_ref(), Ok(&sent), "{received}");
            }
        }
    }

    #[test]
    fn a_link_needs_a_server_a_game_and_a_code() {
        for text in
            ["", "K7QMX", "http://host/guanpai/", "http://host/?table=K7QMX", "http://host/a/?table=K"]
        {
            assert_eq!(text.parse::<Invitation>(), Err(NotAnInvitation), "{text}");
        }
    }
}
