//! A server of the test's own, on loopback.
#![allow(dead_code, reason = "the tests of two packages share this file")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::TempDir;

/// One of the workspace's programs, which `cargo test --workspace` builds side by side.
pub fn program(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let path = test.parent().unwrap().with_file_name(name);
    assert!(path.exists(), "no {path:?}: run `cargo test --workspace`");
    path
}

pub struct Running {
    pub data: TempDir,
    /// `127.0.0.1:PORT`
    pub address: String,
    flags: String,
    child: Child,
}

impl Running {
    pub fn new(flags: &str) -> Self {
        Self::on(TempDir::new().unwrap(), "", flags)
    }

    /// `setup` is a line for the shell that then becomes the server.
    pub fn on(data: TempDir, setup: &str, flags: &str) -> Self {
        let (child, address) = spawn(&data, "127.0.0.1:0", setup, flags);
        let flags = flags.to_owned();
        Self {
            data,
            address,
            flags,
            child,
        }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn terminate(&mut self) -> ExitStatus {
        let kill = format!("kill -TERM {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.child.wait().unwrap()
    }

    /// On the same port and folder.
    pub fn start(&mut self) {
        (self.child, _) = spawn(&self.data, &self.address, "", &self.flags);
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join("log")).unwrap()
    }

    /// The whole answer to a GET, head and body.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn spawn(data: &TempDir, listen: &str, setup: &str, flags: &str) -> (Child, String) {
    let line = format!("{setup}\nexec \"$0\" --listen {listen} --data . {flags} 2>> log");
    let mut child = Command::new("sh")
        .args(["-c", &line])
        .arg(program("pions-server"))
        .current_dir(data)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = String::new();
    (BufReader::new(child.stdout.take().unwrap()).read_line(&mut said)).unwrap();
    let address = said.trim().strip_prefix("Pions is at http://");
    let log = || std::fs::read_to_string(data.path().join("log"));
    let address = address.unwrap_or_else(|| panic!("it did not start: {:?}", log()));
    (child, address.trim_end_matches('/').to_owned())
}
