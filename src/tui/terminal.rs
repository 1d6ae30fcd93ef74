//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

/// Whether the terminal is ours. The panic hook needs to know, from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Terminal {
    /// What it shows, unless that is unknown.
    shown: Option<Buffer>,
    /// Whether the mouse selects text, as it does in a shell.
    selectable: bool,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // Restoring first puts the panic's message where it can be read.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut terminal = Self {
            shown: None,
            selectable: false,
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// Takes the terminal, or takes it again after a shell has had it.
    pub fn take(&mut self) -> io::Result<()> {
        // Crossterm would otherwise believe that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        (self.shown, self.selectable) = (None, false);
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide)?;
        // The old console of Windows has no such thing.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Draws one frame, which terminals that can will show all at once. `paint` says whether
    /// its text is there to be selected.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> bool) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let (width, height) = terminal::size()?;
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        let selectable = paint(&mut frame);
        let mut out = BufWriter::new(io::stdout());
        queue!(out, BeginSynchronizedUpdate)?;
        let was_selectable = std::mem::replace(&mut self.selectable, selectable);
        match (was_selectable, selectable) {
            (false, true) => queue!(out, DisableMouseCapture)?,
            (true, false) => queue!(out, EnableMouseCapture)?,
            _ => {}
        }
        let is_known = |shown: &Buffer| shown.area == frame.area && !(was_selectable || selectable);
        let shown = self.shown.take().filter(is_known);
        if shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        let shown = shown.unwrap_or_else(|| Buffer::empty(frame.area));
        let (mut cursor, mut look) = (None, None);
        for (x, y, cell) in shown.diff(&frame) {
            if cursor != Some((x, y)) {
                queue!(out, MoveTo(x, y))?;
            }
            if look.replace(cell.style()) != Some(cell.style()) {
                write_look(&mut out, cell)?;
            }
            out.write_all(cell.symbol().as_bytes())?;
            // Text that the terminal itself wraps is copied as one line.
            let wraps = selectable && x + 1 == width && cell.symbol() != " ";
            cursor = Some(if wraps { (0, y + 1) } else { (x + 1, y) });
        }
        self.shown = Some(frame);
        write_look(&mut out, &Cell::EMPTY)?;
        execute!(out, EndSynchronizedUpdate)
    }
}

/// Crossterm would write the sixteen colours as `38;5;N`, which only richer terminals read.
fn write_look(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    use Color::*;
    #[rustfmt::skip]
    const NAMED: [Color; 16] = [
        Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray,
        DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White,
    ];
    write!(out, "\x1b[0")?;
    for (modifier, code) in [(Modifier::BOLD, 1), (Modifier::REVERSED, 7)] {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        match (colour, NAMED.iter().position(|&named| named == colour)) {
            (Rgb(red, green, blue), _) => write!(out, ";{};2;{red};{green};{blue}", base + 8)?,
            (Indexed(index), _) => write!(out, ";{};5;{index}", base + 8)?,
            (_, Some(index)) => write!(out, ";{}", base + index % 8 + index / 8 * 60)?,
            (_, None) => {}
        }
    }
    write!(out, "m")
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Leaves the terminal as it was found. Errors mean that it is gone, so they are ignored.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableMouseCapture,
            LeaveAlternateScreen,
            Show
        );
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Nothing a player does causes a panic, so this test runs itself again on a
    /// pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_ON_THIS_TERMINAL").is_some() {
            let _terminal = super::Terminal::open().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("PANIC_ON_THIS_TERMINAL", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        let mut reader = pty.master.try_clone_reader().unwrap();
        reader.read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        assert!(output.contains("\x1b[?1049h"), "it took the terminal");
        let mut parser = vt100::Parser::new(200, 200, 0);
        parser.process(output.as_bytes());
        assert!(!parser.screen().alternate_screen());
        assert!(parser.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), modes);
    }
}
