//! Submissions have process groups of their own, so Ctrl+C does not reach them unless it is passed on.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Default)]
pub(super) struct Interrupt {
    pub stop: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let interrupt = Self::default();
        let hangup = cfg_select! {
            unix => Some(signal_hook::consts::SIGHUP),
            _ => None,
        };
        // Under `nohup`, which ignores the hangup, standard error is never a terminal.
        let hangup = if io::stderr().is_terminal() { hangup } else { None };
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup) {
            flag::register_usize(signal, interrupt.signal.clone(), signal as usize)?;
            flag::register(signal, interrupt.stop.clone())?;
        }
        Ok(interrupt)
    }

    /// Ends the program as the signal would have. Call it when no submission is running.
    pub fn end_if_it_came(&self) {
        if self.stop.load(Ordering::SeqCst) {
            low_level::emulate_default_handler(self.signal.load(Ordering::SeqCst) as i32).ok();
        }
    }
}
