//! Progress for a standard error that is not a terminal: a plain line now and then.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::TermLike;

const BEFORE_THE_FIRST: Duration = Duration::from_millis(1500);
const BETWEEN_LINES: Duration = Duration::from_secs(10);

/// It stands in for a terminal, and passes on only a few of the lines that are drawn.
#[derive(Debug)]
pub(super) struct ProgressLog {
    next_line: Mutex<Instant>,
}

impl ProgressLog {
    pub fn new() -> Self {
        Self { next_line: Mutex::new(Instant::now() + BEFORE_THE_FIRST) }
    }
}

impl TermLike for ProgressLog {
    fn write_str(&self, text: &str) -> io::Result<()> {
        let mut next_line = self.next_line.lock().unwrap_or_else(PoisonError::into_inner);
        if !text.trim().is_empty() && Instant::now() >= *next_line {
            *next_line = Instant::now() + BETWEEN_LINES;
            super::tell("progress", text.trim());
        }
        Ok(())
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.write_str(text)
    }

    fn width(&self) -> u16 {
        70
    }

    fn move_cursor_up(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_down(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_right(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_left(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn clear_line(&self) -> io::Result<()> {
        Ok(())
    }

    fn flush(&self) -> io::Result<()> {
        Ok(())
    }
}
