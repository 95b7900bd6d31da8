//! Online play over the browser's WebSocket.

use std::time::Duration;

use parlor_net::{Network, OnlineStart, ServerUrl, Signal, Ticket, Transport};
use wasm_bindgen::prelude::*;

use crate::page;

#[wasm_bindgen(module = "/js/network.js")]
extern "C" {
    /// Gives a number for the socket, since a [`Transport`] is `Send` and no JavaScript object is.
    fn open(url: &str) -> u32;
    fn send(socket: u32, text: &str);
    /// The kind of the next signal and its text.
    fn receive(socket: u32) -> Option<Vec<String>>;
    fn close(socket: u32);
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = defaultServer)]
    fn default_server() -> String;
    #[wasm_bindgen(js_name = takeTable)]
    fn take_table() -> Option<String>;
    #[wasm_bindgen(js_name = loadTicket)]
    fn load_ticket() -> Option<String>;
    /// Whether the ticket is that of the seat that this very tab had.
    #[wasm_bindgen(js_name = wasSeatedHere)]
    fn was_seated_here() -> bool;
    /// Gives why it failed, if it did.
    #[wasm_bindgen(js_name = storeTicket)]
    fn store_ticket(json: Option<String>) -> Option<String>;
}

/// A game's [`Network`] in a page. The seat belongs to the browser, and outlasts a reload or a closed tab.
#[derive(Debug, Default)]
pub struct Browser {
    ticket_error: Option<String>,
}

impl Network for Browser {
    /// To the table that the page's address invites to, or to the seat that this tab had. Another tab's seat is only
    /// offered, since that tab may still be playing. An invitation is given once.
    fn take_start(&mut self) -> Option<OnlineStart> {
        let mut start = OnlineStart::default();
        if let Some(code) = take_table() {
            start.server = Some(self.default_server()?);
            start.table = code.parse().ok();
            start.has_damaged_link = start.table.is_none();
        } else if was_seated_here() {
            start.server = Some(self.ticket()?.server);
        } else {
            let asks_for_match =
                ["mode", "seed", "autoplay"].into_iter().any(|name| page::parameter(name).is_some());
            self.ticket().filter(|ticket| !asks_for_match && !ticket.is_settled)?;
        }
        Some(start)
    }

    fn transport(&mut self) -> Box<dyn Transport> {
        Box::new(Socket(None))
    }

    fn default_server(&self) -> Option<ServerUrl> {
        default_server().parse().ok()
    }

    fn ticket(&self) -> Option<Ticket> {
        serde_json::from_str(&load_ticket()?).ok()
    }

    fn store_ticket(&mut self, ticket: Option<Ticket>) {
        self.ticket_error = match ticket.as_ref().map(serde_json::to_string).transpose() {
            Ok(json) => store_ticket(json),
            Err(error) => Some(error.to_string()),
        };
    }

    fn take_ticket_error(&mut self) -> Option<String> {
        self.ticket_error.take()
    }
}

struct Socket(Option<u32>);

impl Transport for Socket {
    fn open(&mut self, server: &ServerUrl) {
        self.close();
        self.0 = Some(open(&server.endpoint()));
    }

    fn send(&mut self, text: String) {
        if let Some(socket) = self.0 {
            send(socket, &text);
        }
    }

    fn receive(&mut self) -> Option<Signal> {
        let [kind, text] = receive(self.0?)?.try_into().ok()?;
        Some(match kind.as_str() {
            "opened" => Signal::Opened,
            "text" => Signal::Text(text),
            _ => Signal::Closed(text),
        })
    }

    fn close(&mut self) {
        if let Some(socket) = self.0.take() {
            close(socket);
        }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close();
    }
}
