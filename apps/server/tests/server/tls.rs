//! `wss`, through a proxy on loopback with a certificate made for the occasion.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::binaries::Player;
use crate::wire::host;

/// Writes `NAME.pem` and `NAME.key` for a server at `ip`.
pub(crate) fn make_certificate(folder: &Path, name: &str, ip: &str) {
    let arguments = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout {name}.key \
         -out {name}.pem -addext subjectAltName=IP:{ip} -addext basicConstraints=CA:FALSE"
    );
    let output = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn start_proxy(folder: &Path, name: &str, server: SocketAddr) -> String {
    let read = |extension| fs::read(folder.join(name).with_extension(extension)).unwrap();
    let certificate = CertificateDer::from_pem_slice(&read("pem")).unwrap();
    let config = ServerConfig::builder_with_provider(Arc::new(rustls_graviola::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], PrivateKeyDer::from_pem_slice(&read("key")).unwrap());
    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("wss://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let mut far = TcpStream::connect(server).unwrap();
            for stream in [&near, &far] {
                stream.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
            }
            let mut near = StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), near);
            thread::spawn(move || while pass_on(&mut near, &mut far) && pass_on(&mut far, &mut near) {});
        }
    });
    url
}

fn pass_on(from: &mut impl Read, to: &mut impl Write) -> bool {
    let mut buffer = [0; 4096];
    match from.read(&mut buffer) {
        Ok(count) => count > 0 && to.write_all(&buffer[..count]).is_ok(),
        Err(error) => matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
    }
}

#[test]
#[ignore = "needs openssl, and builds the game with cargo"]
fn wss_carries_a_game_and_refuses_a_certificate_that_is_unknown_or_for_another_host() {
    let (folder, server) = (tempfile::tempdir().unwrap(), host(|_| {}));
    let folder = folder.path();
    make_certificate(folder, "right", "127.0.0.1");
    make_certificate(folder, "wrong", "127.0.0.2");
    let player = |shown: &str, trusted: &str, name: &str| {
        let mut command =
            Player::command(&start_proxy(folder, shown, server.address()), &folder.join(name), 0);
        command.env("SSL_CERT_FILE", folder.join(trusted).with_extension("pem")).env_remove("SSL_CERT_DIR");
        Player::start(&mut command)
    };
    assert!(player("right", "wrong", "a").says("invalid peer certificate").contains("UnknownIssuer"));
    assert!(player("wrong", "wrong", "b").says("invalid peer certificate").contains("not valid for name"));
    let results = [player("right", "right", "c"), player("right", "right", "d")].map(Player::result);
    assert!(results[0]["finished"] == true && results[0]["state_hash"] == results[1]["state_hash"]);
}
