//! The pages that a server serves.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use crate::process::{server_command, start_server};
use crate::wire::{DEADLINE, health, host};

fn ask(address: SocketAddr, path: &str, headers: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(DEADLINE)).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: parlor\r\nConnection: close\r\n{headers}\r\n").unwrap();
    stream
}

fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    std::io::read_to_string(ask(address, path, headers)).unwrap()
}

#[test]
fn the_site_is_served_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("guanpai")).unwrap();
    for (name, text) in [
        ("index.html", "front"),
        ("guanpai/index.html", "cards"),
        ("404.html", "no such page"),
        ("a.wasm", "plain"),
        ("a.wasm.gz", "packed"),
    ] {
        fs::write(site.join(name), text).unwrap();
    }
    let (_server, address) = start_server(folder.path(), &["--site", site.to_str().unwrap()]);
    for (path, headers, expected) in [
        ("/", "", &["200 OK", "text/html", "no-cache", "front"][..]),
        ("/guanpai/?table=K7QMX", "", &["200 OK", "cards"]),
        ("/guanpai?table=K7QMX", "", &["location: ./guanpai/?table=K7QMX\r\n"]),
        ("/a.wasm", "", &["application/wasm", "plain"]),
        ("/a.wasm", "Accept-Encoding: gzip\r\n", &["application/wasm", "content-encoding: gzip", "packed"]),
        ("/fireball/?table=K7QMX", "", &["307", "location: ../?table=K7QMX\r\n"]),
        ("/missing", "", &["404 Not Found", "text/html", "no such page"]),
        ("/../tables.redb", "", &["404"]),
        ("/%2e%2e/tables.redb", "", &["404"]),
    ] {
        let response = get(address, path, headers);
        assert!(expected.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
    assert_eq!(health(address)["status"], "ok");
}

#[test]
fn a_slow_download_is_finished_but_a_slow_request_is_not_waited_for() {
    // More than the system's buffers hold.
    const BYTES: usize = 32 << 20;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("large"), vec![0; BYTES]).unwrap();
    let server = host(|config| {
        config.site = Some(folder.path().into());
        config.client_timeout = Duration::from_secs(2);
    });
    let mut download = ask(server.address(), "/large", "");
    download.read_exact(&mut [0]).unwrap();
    let mut unfinished = TcpStream::connect(server.address()).unwrap();
    unfinished.set_read_timeout(Some(DEADLINE)).unwrap();
    unfinished.write_all(b"GET / HTTP/1.1\r\nHost:").unwrap();
    assert_eq!(unfinished.read(&mut [0]).unwrap(), 0);
    assert!(download.read_to_end(&mut Vec::new()).unwrap() > BYTES);
}

#[test]
fn with_no_site_an_invitation_says_what_to_do() {
    let server = host(|_| {});
    assert!(get(server.address(), "/guanpai/?table=K7QMX", "").contains("paste this link"));
}

#[test]
fn a_folder_that_is_no_site_or_holds_the_tables_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = || {
        let mut command = server_command(&folder.path().join("data"));
        let output = command.args(["--listen", "127.0.0.1:0", "--site"]).arg(folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint().contains("cargo site"));
    fs::write(folder.path().join("index.html"), "").unwrap();
    assert!(complaint().contains("anyone could download"));
}
