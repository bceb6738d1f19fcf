//! How many cells were open after each step, in about a byte a step.

#[derive(Default)]
pub(super) struct OpenCounts {
    /// After the latest step, which may not be over.
    pub latest: u32,
    /// The low byte of each earlier count.
    low: Vec<u8>,
    /// The rest changes seldom: each step at which it did, and what it became.
    high: Vec<(u32, u32)>,
}

impl OpenCounts {
    pub fn end_step(&mut self) {
        let high = self.latest & !0xff;
        if self.high.last().is_none_or(|&(_, before)| before != high) {
            self.high.push((self.low.len() as u32, high));
        }
        self.low.push(self.latest as u8);
    }

    /// Step 0 is before the first.
    pub fn after(&self, step: u32) -> u32 {
        let Some(&low) = self.low.get(step as usize) else { return self.latest };
        let changes = self.high.partition_point(|&(from, _)| from <= step);
        self.high[changes - 1].1 | u32::from(low)
    }
}

#[cfg(test)]
mod tests {
    use super::OpenCounts;

    #[test]
    fn every_count_is_kept() {
        let wanted = [0, 1, 255, 256, 255, 70_000, 70_001, 3, 512];
        let mut counts = OpenCounts::default();
        for count in &wanted[1..] {
            counts.end_step();
            counts.latest = *count;
        }
        assert!((0..).zip(wanted).all(|(step, count)| counts.after(step) == count));
    }
}
