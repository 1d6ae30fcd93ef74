//! A shell command with the processes that it starts, which end together.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it kills the command and what it started.
pub struct Family {
    pub shell: Child,
    #[cfg(unix)]
    guard: Child,
}

/// The guard reads the shell's number, waits for its input to close, and kills two process groups:
/// the one that it shares with the shell, and the one that a command such as `timeout` makes for
/// itself. It ignores what is sent to the whole group, as when a member touches the terminal.
#[cfg(unix)]
const GUARD: &str = "trap '' HUP INT QUIT TERM TSTP TTIN TTOU
    read -r shell; read -r end; kill -s KILL -- \"-$shell\"; kill -s KILL 0";

/// A guard's input closes however Pions ends, even by a signal that cannot be caught.
#[cfg(unix)]
impl Family {
    pub fn start(command: &str) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let guard = Command::new("/bin/sh")
            .args(["-c", GUARD])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let group = guard.id().cast_signed();
        let shell = piped(
            Command::new("/bin/sh")
                .args(["-c", command])
                .process_group(group),
        )?;
        if let Some(mut orders) = guard.stdin.as_ref() {
            writeln!(orders, "{}", shell.id()).ok();
        }
        Ok(Self { shell, guard })
    }

    fn kill_descendants(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};

        // It may have been stopped with its group. Waiting for it closes its input.
        kill_process(Pid::from_child(&self.guard), Signal::CONT).ok();
        self.guard.wait().ok();
    }
}

#[cfg(windows)]
impl Family {
    pub fn start(command: &str) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        // With `/S`, the outer quotes are dropped and the command's own are kept.
        let shell = piped(Command::new("cmd").raw_arg(format!("/S /C \"{command}\"")))?;
        Ok(Self { shell })
    }

    fn kill_descendants(&mut self) {
        let tree = ["/F", "/T", "/PID", &self.shell.id().to_string()];
        Command::new("taskkill").args(tree).output().ok();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_descendants();
        self.shell.kill().ok();
        self.shell.wait().ok();
    }
}

fn piped(shell: &mut Command) -> io::Result<Child> {
    let shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    shell.stderr(Stdio::piped()).spawn()
}
