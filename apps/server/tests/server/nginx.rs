//! Real nginx on loopback, with the configuration that the manual gives.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;

use tempfile::TempDir;

use crate::addresses::{self, Computer, Served, ping};
use crate::process::Process;
use crate::tls::make_certificate;
use crate::wire::wait_until;

const MANUAL: &str = include_str!("../../../../docs/server.md");
const FORWARDING: &str = "proxy_set_header X-Forwarded-For $remote_addr;";

fn documented() -> &'static str {
    MANUAL.split_once("```nginx\n").unwrap().1.split_once("```").unwrap().0
}

/// Starts nginx in front of `server`. Only ports and paths are changed, and the port has no TLS.
fn start_nginx(site: &str, server: SocketAddr) -> (Process, SocketAddr, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    make_certificate(folder.path(), "site", "127.0.0.1");
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut site = site.to_owned();
    for (documented, here) in [
        ("443 ssl", address.to_string()),
        ("127.0.0.1:7654", server.to_string()),
        ("/etc/ssl/example.org/fullchain.pem", "site.pem".to_owned()),
        ("/etc/ssl/example.org/privkey.pem", "site.key".to_owned()),
    ] {
        assert!(site.contains(documented), "the manual no longer has {documented}");
        site = site.replace(documented, &here);
    }
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path .;"));
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{ worker_connections 1000; }}\n\
         http {{ access_log off; {}\n{site}}}",
        temporary.concat()
    );
    fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let mut command = Command::new("/usr/sbin/nginx");
    command.arg("-p").arg(folder.path()).args(["-c", "nginx.conf", "-e", "stderr"]);
    let mut nginx = Process(command.spawn().expect("this needs nginx"));
    wait_until(|| {
        assert!(nginx.0.try_wait().unwrap().is_none(), "nginx refused the configuration");
        TcpStream::connect(address).is_ok()
    });
    (nginx, address, folder)
}

#[test]
#[ignore = "needs nginx and openssl"]
fn every_limit_holds_behind_the_documented_proxy_whatever_a_client_claims() {
    for test in [
        addresses::clients_are_limited,
        addresses::tables_are_limited,
        addresses::spectators_are_limited,
        addresses::guesses_are_limited,
        addresses::a_class_plays,
    ] {
        let server = Served::with(&[]);
        let (_nginx, address, _folder) = start_nginx(documented(), server.address);
        test(&server, &|number| Computer::new(number, address, "/games"));
        assert_eq!(server.lines_with(&["X-Forwarded-For"]), 0);
    }
}

#[test]
#[ignore = "needs nginx and openssl"]
fn a_proxy_that_forwards_no_address_is_not_taken_for_one_household_and_its_operator_is_told() {
    assert!(documented().contains(FORWARDING));
    let server = Served::with(&[]);
    let (_nginx, address, _folder) = start_nginx(&documented().replace(FORWARDING, ""), server.address);
    let computer = |number| Computer::new(number, address, "/games");
    let crowd = Vec::from_iter((2..200).map(|number| computer(number).ask(ping())));
    assert!(crowd.iter().all(|(_, answer)| answer == "pong"));
    computer(200).plays();
    assert_eq!(server.lines_with(&[FORWARDING]), 1);
}
