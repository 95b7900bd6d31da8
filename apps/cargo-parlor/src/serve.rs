//! Serves a page on loopback, since browsers load no modules from `file://`.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use cargo_parlor::OutputFile;
use tiny_http::{Header, Response};

pub(crate) struct Server(tiny_http::Server);

impl Server {
    pub(crate) fn listen(port: u16) -> Result<Self> {
        let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port));
        server
            .map(Self)
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}; give --serve another"))
    }

    /// Answers from `files` alone, so no address can reach anything else on the disk.
    pub(crate) fn serve(self, files: Vec<OutputFile>) {
        println!("Playing at http://{}/ until Ctrl+C", self.0.server_addr());
        for request in self.0.incoming_requests() {
            let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
            let name = if path.is_empty() { "index.html" } else { path };
            let response = match files.iter().find(|file| file.name == name) {
                Some(file) => {
                    let mut response = Response::from_data(file.contents.as_slice());
                    let headers = [("Content-Type", content_type(name)), ("Cache-Control", "no-store")];
                    for header in
                        headers.into_iter().flat_map(|(name, value)| Header::from_bytes(name, value))
                    {
                        response.add_header(header);
                    }
                    response
                }
                None => Response::from_string("There is no such file.").with_status_code(404),
            };
            // A browser may have gone away meanwhile.
            request.respond(response).ok();
        }
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
