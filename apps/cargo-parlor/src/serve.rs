//! Serves a page on loopback, since browsers load no modules from `file://`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use cargo_parlor::OutputFile;

const MAX_REQUEST_BYTES: u64 = 64 << 10;
/// Browsers open connections that they may never use.
const TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Server(TcpListener);

impl Server {
    pub(crate) fn listen(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        listener
            .map(Self)
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}; give --serve another"))
    }

    /// Answers from `files` alone, so no address can reach anything else on the disk.
    pub(crate) fn serve(self, files: &[OutputFile]) -> Result<()> {
        println!("Playing at http://{}/ until Ctrl+C", self.0.local_addr()?);
        thread::scope(|scope| {
            for stream in self.0.incoming().flatten() {
                scope.spawn(move || {
                    stream.set_read_timeout(Some(TIMEOUT))?;
                    answer(&stream, files)
                });
            }
        });
        Ok(())
    }
}

fn answer(mut stream: &TcpStream, files: &[OutputFile]) -> io::Result<()> {
    let lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines();
    // Closing with headers unread would reset the connection.
    let head: Vec<_> = lines.map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|request| request.split([' ', '?']).nth(1)) else { return Ok(()) };
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let (status, contents) = match files.iter().find(|file| file.name == name) {
        Some(file) => ("200 OK", file.contents.as_slice()),
        None => ("404 Not Found", [].as_slice()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n",
        content_type(name),
        contents.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(contents)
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

#[test]
fn only_the_pages_own_files_are_served() {
    let Server(listener) = Server::listen(0).unwrap();
    let get = |path: &str| {
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        write!(client, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        answer(&listener.accept().unwrap().0, &[OutputFile::new("index.html", "page")]).unwrap();
        io::read_to_string(client).unwrap()
    };
    assert!(get("/?seed=1").ends_with("\r\n\r\npage"));
    assert!(get("/../Cargo.toml").starts_with("HTTP/1.1 404"));
}
