//! Tells on standard error how far long work has come.

use std::io::{self, IsTerminal};
use std::pin::pin;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use same_file::Handle;

use super::progress_log::ProgressLog;
use crate::maze::slices;

/// Work that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_millis(500);
/// How often to redraw a bar whose count may stand still.
pub(in crate::cli) const TICK: Duration = Duration::from_millis(250);

/// A bar for so many things, which is cleared when dropped.
pub(in crate::cli) fn progress(total: u64) -> ProgressBar {
    let is_logged = ProgressDrawTarget::stderr().is_hidden();
    let bar = hidden_bar(match is_logged {
        true => "{human_pos} of {human_len} done, {elapsed}",
        false => "{wide_bar} {pos}/{len}, {elapsed}",
    });
    bar.set_length(total);
    bar.set_draw_target(draw_target());
    bar
}

fn hidden_bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear)
}

fn draw_target() -> ProgressDrawTarget {
    let terminal = ProgressDrawTarget::stderr();
    if terminal.is_hidden() {
        ProgressDrawTarget::term_like_with_hz(Box::new(ProgressLog::new()), 5)
    } else {
        terminal
    }
}

/// A line about one piece of work, shown once that proves long, and cleared when dropped.
///
/// The work's own pauses keep it moving. A thread for that would catch the interrupts that
/// `disk` waits for.
pub(in crate::cli) struct Progress {
    bar: ProgressBar,
    /// `None` if it must stay hidden.
    shown_from: Option<Instant>,
}

impl Progress {
    /// As in "generating, 12s".
    pub fn of(work: impl Into<String>) -> Self {
        Self::new("{msg}, {elapsed}", work.into())
    }

    /// As in "1,200 cells expanded, 12s".
    pub fn counting(things: impl Into<String>) -> Self {
        Self::new("{human_pos} {msg}, {elapsed}", things.into())
    }

    fn new(template: &str, message: String) -> Self {
        let bar = hidden_bar(template).with_message(message);
        Self { bar, shown_from: Some(Instant::now() + QUIET_START) }
    }

    /// For work that writes to standard output: where both streams meet, it would break into that.
    pub fn beside_output(self) -> Self {
        let streams_meet = io::stdout().is_terminal() && io::stderr().is_terminal()
            || Handle::stdout().ok() == Handle::stderr().ok();
        if streams_meet { Self { shown_from: None, ..self } } else { self }
    }

    pub fn set_count(&self, count: u64) {
        self.bar.set_position(count);
        self.refresh();
    }

    fn refresh(&self) {
        if self.shown_from.is_some_and(|from| Instant::now() >= from) {
            if self.bar.is_hidden() {
                self.bar.set_draw_target(draw_target());
            }
            self.bar.tick();
        }
    }

    /// Runs `work` to its end.
    pub fn finish<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            match slices::resume(work.as_mut()) {
                Some(result) => return result,
                None => self.refresh(),
            }
        }
    }
}
