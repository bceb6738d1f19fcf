//! The usual filters of image processing, written to pause after each row.
//!
//! Those of `imageproc` cannot pause, and so would freeze a browser for the whole of a photograph.

use super::measure::{STEP, distances};
use crate::import::plane::{Area, Plane};

impl<T: Copy> Plane<T> {
    /// Each pixel as `combine` makes it of the square that reaches `radius` from it. That is done
    /// along the rows, and then along the columns.
    pub async fn filtered(&self, radius: usize, combine: impl Fn(&[T]) -> T) -> Self {
        let mut plane = self.clone();
        for _ in 0..2 {
            let window = |[y, x]: [usize; 2]| {
                combine(&plane.row(y)[x.saturating_sub(radius)..plane.width.min(x + radius + 1)])
            };
            plane = Self::from_fn([plane.height, plane.width], window).await;
        }
        plane
    }

    /// The pixels that one pixel stands for, once the plane is `factor` times smaller.
    pub fn block(&self, at: [usize; 2], factor: usize) -> impl Iterator<Item = T> + Clone {
        let high = [0, 1].map(|axis| self.size()[axis].min((at[axis] + 1) * factor));
        let area = Area { low: at.map(|it| it * factor), high };
        area.span(1).flat_map(move |y| self.row(y)[area.span(0)].iter().copied())
    }

    pub fn size_in_blocks(&self, factor: usize) -> [usize; 2] {
        self.size().map(|side| side.div_ceil(factor))
    }

    /// The value between the middles of the four nearest pixels, which are at .5.
    pub fn interpolated(&self, point: [f32; 2], value: impl Fn(T) -> f32) -> f32 {
        let [x, y] = [0, 1].map(|it| (point[it] - 0.5).clamp(0.0, (self.size()[it] - 1) as f32));
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let row = |y| between(value(self[[left, y]]), value(self[[right, y]]), x - left as f32);
        between(row(top), row(bottom), y - top as f32)
    }
}

impl Plane<u8> {
    pub async fn blurred(&self, radius: usize) -> Self {
        self.filtered(radius, |tones| mean(tones.iter().copied())).await
    }

    /// Each pixel as the lightest near it.
    pub async fn dilated(&self, radius: usize) -> Self {
        self.filtered(radius, |tones| tones.iter().copied().fold(0, u8::max)).await
    }

    /// Each pixel as the darkest near it.
    pub async fn eroded(&self, radius: usize) -> Self {
        self.filtered(radius, |tones| tones.iter().copied().fold(u8::MAX, u8::min)).await
    }
}

impl Plane<[u8; 3]> {
    pub async fn shrunk(&self, factor: usize) -> Self {
        let average = |at| [0, 1, 2].map(|part| mean(self.block(at, factor).map(|it| it[part])));
        Self::from_fn(self.size_in_blocks(factor), average).await
    }
}

impl Plane<bool> {
    /// With every pixel set that is within `radius` of one that is.
    pub async fn grown(&self, radius: usize) -> Self {
        if radius == 0 {
            return self.clone();
        }
        let reach = radius * usize::from(STEP) + 1;
        distances(self).await.map(|distance| usize::from(distance) <= reach).await
    }

    pub async fn or(&self, other: &Self) -> Self {
        Self::from_fn(self.size(), |pixel| self[pixel] || other[pixel]).await
    }
}

pub(super) fn mean(tones: impl Iterator<Item = u8>) -> u8 {
    let (sum, count) = tones.fold((0, 0), |(sum, count), it| (sum + u32::from(it), count + 1));
    ((sum + count / 2) / count.max(1)) as u8
}

/// How many pixels have each tone.
pub(super) struct Histogram(pub [usize; 256]);

impl Histogram {
    pub fn of(tones: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0; 256];
        tones.for_each(|tone| counts[usize::from(tone)] += 1);
        Self(counts)
    }

    /// The tone that a `share` of the pixels are darker than, or 0 if there are none.
    pub fn quantile(&self, share: f64) -> u8 {
        let mut left = (self.0.iter().sum::<usize>() as f64 * share) as usize;
        let reaches = |&count: &usize| left.checked_sub(count).map(|rest| left = rest).is_none();
        self.0.iter().position(reaches).unwrap_or(0) as u8
    }
}
