//! The documented set-up: two servers behind a real nginx, over TLS.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::running::Running;
use crate::terminal::Player;

const CERTIFICATE: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
    -subj /CN=pions -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
    -keyout key.pem -out certificate.pem";

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Gives the address that it listens on.
fn nginx(folder: &TempDir, servers: &[Running; 2]) -> (Nginx, String) {
    let mut openssl = Command::new("openssl");
    let made = openssl
        .args(CERTIFICATE.split_whitespace())
        .current_dir(folder);
    assert!(made.output().unwrap().status.success());
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let (address, path) = (free.unwrap().to_string(), folder.path().to_str().unwrap());
    let site = include_str!("../../nginx.conf")
        .replace("listen 443", &format!("listen {address}"))
        .replace("127.0.0.1:8001", &servers[0].address)
        .replace("127.0.0.1:8002", &servers[1].address)
        .replace("/etc/pions", path);
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary
        .map(|kind| format!("{kind}_temp_path {path};"))
        .concat();
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {temporary}\n{site} }}"
    );
    fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let flags = ["-p", path, "-c", "nginx.conf", "-e", "errors"];
    let mut nginx = Nginx(Command::new("nginx").args(flags).spawn().unwrap());
    while TcpStream::connect(&address).is_err() {
        assert!(nginx.0.try_wait().unwrap().is_none(), "nginx has stopped");
    }
    (nginx, address)
}

#[test]
#[ignore = "it needs nginx and openssl, which .ci/run installs"]
fn each_room_stays_on_its_server_through_a_restart() {
    let mut servers = [(); 2].map(|()| Running::new("--behind-proxy"));
    let home = TempDir::new().unwrap();
    let (_nginx, address) = nginx(&home, &servers);
    let mut games = Vec::new();
    // Rooms are drawn at random, so games are opened until each server has two.
    while (servers.iter()).any(|server| server.log().matches("new room").count() < 2) {
        assert!(games.len() < 50, "one server has all the rooms");
        let mut host = Player::start(home.path(), &format!("connect4 --server https://{address}"));
        let mut guest = Player::start(home.path(), &format!("join {}", host.see("#room/")));
        host.enter("1");
        guest.see("played");
        games.push((host, guest));
    }

    let rooms = servers[0].log().matches("new room").count();
    servers[0].kill();
    for (_, guest) in &mut games {
        guest.enter("2");
    }
    // Each try to come back is a line of nginx's log, and must not reach the other server.
    let errors = || fs::read_to_string(home.path().join("errors")).unwrap();
    while errors().matches("connect() failed").count() < 4 * rooms {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    servers[0].start();
    for (mut host, mut guest) in games {
        host.enter("1 1 1");
        guest.enter("2 2");
        host.ends_with("You (X) win");
        guest.ends_with("wins");
    }
    assert!(!servers[1].log().contains("refused"));
}
