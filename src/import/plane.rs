//! A value for each pixel, and rectangles of pixels.

use std::ops::{Index, IndexMut, Range};

use crate::maze::slices;

pub(super) type Pixel = [usize; 2];

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn filled([width, height]: Pixel, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    pub async fn from_fn([width, height]: Pixel, mut value: impl FnMut(Pixel) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value([x, y])));
            slices::pause().await;
        }
        Self { width, height, values }
    }

    pub async fn map<U>(&self, mut change: impl FnMut(T) -> U) -> Plane<U> {
        let mut values = Vec::with_capacity(self.values.len());
        for row in self.rows() {
            values.extend(row.iter().map(|&value| change(value)));
            slices::pause().await;
        }
        Plane { width: self.width, height: self.height, values }
    }

    pub async fn cropped(&self, area: Area) -> Self {
        let mut values = Vec::with_capacity(area.pixels());
        for y in area.span(1) {
            values.extend_from_slice(&self.row(y)[area.span(0)]);
            slices::pause().await;
        }
        Self { width: area.side(0), height: area.side(1), values }
    }

    pub async fn transposed(&self) -> Self {
        Self::from_fn([self.height, self.width], |[x, y]| self[[y, x]]).await
    }

    pub fn size(&self) -> Pixel {
        [self.width, self.height]
    }

    pub fn area(&self) -> Area {
        Area { low: [0, 0], high: self.size() }
    }

    /// `None` beyond the edges, where a coordinate below 0 has wrapped round.
    pub fn get(&self, pixel @ [x, y]: Pixel) -> Option<T> {
        (x < self.width && y < self.height).then(|| self[pixel])
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width)
    }
}

impl<T> Index<Pixel> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, [x, y]: Pixel) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> IndexMut<Pixel> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, [x, y]: Pixel) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}

/// The four pixels that share a side with one.
pub(super) fn beside([x, y]: Pixel) -> [Pixel; 4] {
    [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]]
}

/// Each run of equal values in a row, with the columns that it covers.
pub(super) fn runs<T: Copy + PartialEq>(row: &[T]) -> impl Iterator<Item = (T, Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (value, mut end) = (*row.get(start)?, start + 1);
        while end < row.len() && row[end] == value {
            end += 1;
        }
        Some((value, std::mem::replace(&mut start, end)..end))
    })
}

/// The pixels from `low` up to, but not including, `high`. Axis 0 is x, and axis 1 is y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub low: Pixel,
    pub high: Pixel,
}

impl Area {
    pub fn span(self, axis: usize) -> Range<usize> {
        self.low[axis]..self.high[axis]
    }

    pub fn side(self, axis: usize) -> usize {
        self.high[axis] - self.low[axis]
    }

    pub fn size(self) -> Pixel {
        [self.side(0), self.side(1)]
    }

    pub fn longest(self) -> usize {
        self.side(0).max(self.side(1))
    }

    pub fn shortest(self) -> usize {
        self.side(0).min(self.side(1))
    }

    pub fn pixels(self) -> usize {
        self.side(0) * self.side(1)
    }

    pub fn middle(self) -> Pixel {
        [0, 1].map(|axis| (self.low[axis] + self.high[axis] - 1) / 2)
    }

    pub fn union(self, other: Self) -> Self {
        let low = [0, 1].map(|axis| self.low[axis].min(other.low[axis]));
        Self { low, high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])) }
    }

    /// How many pixels lie between the two.
    pub fn distance(self, other: Self) -> usize {
        let between = |axis: usize| {
            self.low[axis]
                .max(other.low[axis])
                .saturating_sub(self.high[axis].min(other.high[axis]))
        };
        between(0).max(between(1))
    }

    /// How far it reaches beyond `inner` on the side where that is least.
    pub fn margin_round(self, inner: Self) -> usize {
        let margins = |axis: usize| {
            [
                inner.low[axis].saturating_sub(self.low[axis]),
                self.high[axis].saturating_sub(inner.high[axis]),
            ]
        };
        [0, 1].into_iter().flat_map(margins).min().unwrap_or(0)
    }

    pub fn of_pixel([x, y]: Pixel) -> Self {
        Self { low: [x, y], high: [x + 1, y + 1] }
    }

    /// The pixels within `reach` of a point along both axes, in a picture of this size.
    pub fn round(point: [f32; 2], reach: f32, size: Pixel) -> Self {
        let edge = |offset: f32| {
            [0, 1].map(|axis| ((point[axis] + offset).round() as usize).min(size[axis]))
        };
        Self { low: edge(-reach.max(0.5)), high: edge(reach.max(0.5)) }
    }

    /// The same pixels, in the picture that has this one's 0,0 at `origin`.
    pub fn moved(self, origin: Pixel) -> Self {
        let [low, high] = [self.low, self.high].map(|[x, y]| [x + origin[0], y + origin[1]]);
        Self { low, high }
    }

    pub fn each(self) -> impl Iterator<Item = Pixel> {
        self.span(1).flat_map(move |y| self.span(0).map(move |x| [x, y]))
    }
}
