//! Signals, and the two keys that stand for them in raw mode: Ctrl-C and Ctrl-Z.

pub use platform::{can_suspend, die_of, in_foreground, listen, on_hang_up, stop, suspend};
pub use signal_hook::consts::SIGINT;

/// What the system asks of the program.
#[cfg_attr(not(unix), expect(dead_code))]
pub enum Signal {
    /// End, because of the signal with this number.
    End(i32),
    /// Give the terminal back to the shell and stop.
    Stop,
    /// Go on after a stop.
    Continue,
}

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use rustix::{process, termios};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::Signal;
    use crate::tui::terminal;

    /// Hands every signal to `receive`, on a thread of its own.
    pub fn listen(receive: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        thread::spawn(move || {
            for number in &mut signals {
                receive(match number {
                    SIGTSTP => Signal::Stop,
                    SIGCONT => Signal::Continue,
                    _ => Signal::End(number),
                });
            }
        });
        Ok(())
    }

    /// Calls `closed` when the terminal hangs up, which does not always come with a signal.
    pub fn on_hang_up(closed: impl FnOnce() + Send + 'static) {
        thread::spawn(move || {
            let terminal = io::stdout();
            // A hang-up is reported even when nothing is asked for.
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            let polled = retry_on_intr(|| poll(&mut watched, None));
            if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
                closed();
            }
        });
    }

    /// Whether a shell is there to continue this job. None is above the session's own leader.
    pub fn can_suspend() -> bool {
        process::getsid(None) != Ok(process::getpgrp())
    }

    /// What Ctrl-Z does outside raw mode: stops the whole job, a wrapper script included.
    pub fn suspend() -> io::Result<()> {
        terminal::restore();
        Ok(process::kill_current_process_group(process::Signal::TSTP)?)
    }

    /// Stops this process, until [`Signal::Continue`].
    pub fn stop() -> io::Result<()> {
        terminal::restore();
        emulate_default_handler(SIGTSTP)
    }

    /// Whether the terminal is this job's to take. After `bg` it is still the shell's.
    pub fn in_foreground() -> bool {
        let owner = termios::tcgetpgrp(io::stdin()).ok();
        owner.is_none_or(|group| group == process::getpgrp())
    }

    /// Ends the process as the signal would have, so that the shell knows why.
    pub fn die_of(signal: i32) -> io::Result<()> {
        emulate_default_handler(signal)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    pub fn listen(_: impl Fn(super::Signal)) -> io::Result<()> {
        Ok(())
    }

    pub fn on_hang_up(_: impl FnOnce()) {}

    pub fn can_suspend() -> bool {
        false
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }

    pub fn in_foreground() -> bool {
        true
    }

    pub fn die_of(signal: i32) -> io::Result<()> {
        std::process::exit(128 + signal)
    }
}
