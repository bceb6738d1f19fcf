//! Decides when a run has used too much.
//!
//! The kernel's own limits cannot: they count processes by user, and not at all for root, and they
//! count memory that Java and Node only reserve.

use std::time::{Duration, Instant};

use super::limits::{MOST_THREADS, MOST_WRITTEN, USUAL_MEMORY};
use super::usage::{TIME_BETWEEN_MEASURES, Usage, measure};
use crate::grading::RunError;

/// A problem takes up to this many times its size once a program has parsed it.
const MEMORY_PER_PROBLEM_BYTE: u64 = 32;
/// How many times its time limit a run may take, if it spends the rest waiting for a core.
const LONGEST_WAIT: u32 = 4;

pub(super) struct Caps {
    timeout: Duration,
    /// `None` if time is the only cap.
    memory: Option<u64>,
}

impl Caps {
    pub fn on_time(timeout: Duration) -> Self {
        Self { timeout, memory: None }
    }

    pub fn on_everything(timeout: Duration, problem: &[u8]) -> Self {
        let memory = USUAL_MEMORY + MEMORY_PER_PROBLEM_BYTE * problem.len() as u64;
        Self { timeout, memory: Some(memory) }
    }

    pub fn is_for_a_confined_run(&self) -> bool {
        self.memory.is_some()
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    pub fn start(self, group: u32) -> Meter {
        let now = Instant::now();
        Meter {
            caps: self,
            group,
            began: now,
            measured: now,
            worked: None,
            usage: Usage::default(),
        }
    }

    /// Whether a run of that `age` is out of time. `idle` is how long it has used no core.
    fn is_late(&self, age: Duration, processor_time: Duration, idle: Duration) -> bool {
        // Other runs can keep a right program from the cores, and must not change its mark.
        let was_kept_waiting = processor_time < self.timeout && idle < self.timeout / 2;
        age > self.timeout * if was_kept_waiting { LONGEST_WAIT } else { 1 }
    }
}

pub(super) struct Meter {
    caps: Caps,
    group: u32,
    began: Instant,
    measured: Instant,
    /// When its processor time last grew.
    worked: Option<Instant>,
    usage: Usage,
}

impl Meter {
    pub fn check_usage(&mut self) -> Result<(), RunError> {
        let Some(most_memory) = self.caps.memory else { return Ok(()) };
        if self.measured.elapsed() < TIME_BETWEEN_MEASURES {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.usage, measure(self.group));
        self.measured = Instant::now();
        if self.usage.processor_time > before.processor_time {
            self.worked = Some(self.measured);
        }
        match self.usage {
            Usage { threads, .. } if threads > MOST_THREADS => {
                Err(RunError::TooManyProcesses(MOST_THREADS))
            }
            Usage { memory, .. } if memory > most_memory => {
                Err(RunError::TooMuchMemory(most_memory))
            }
            Usage { written, .. } if written > MOST_WRITTEN => {
                Err(RunError::WroteTooMuch(MOST_WRITTEN))
            }
            _ => Ok(()),
        }
    }

    pub fn is_late(&self) -> bool {
        let idle = self.worked.map_or(Duration::MAX, |worked| worked.elapsed());
        self.caps.is_late(self.began.elapsed(), self.usage.processor_time, idle)
    }
}

#[cfg(test)]
mod tests {
    use super::{Caps, Duration};

    #[test]
    fn only_a_run_that_waits_for_a_core_gets_more_time() {
        let seconds = Duration::from_secs;
        let caps = Caps::on_everything(seconds(5), b"");
        let is_late = |age, used, idle| caps.is_late(seconds(age), seconds(used), seconds(idle));
        assert!(!is_late(4, 8, 0) && !is_late(4, 0, 4) && !is_late(19, 4, 0));
        assert!(is_late(6, 5, 0) && is_late(6, 1, 3) && is_late(21, 4, 0));
    }
}
