//! The connected regions of a picture, found a run of pixels at a time.

use std::ops::Range;

use crate::import::plane::{Area, Pixel, Plane, runs};
use crate::maze::{Sets, slices};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joined {
    BySides,
    ByCornersToo,
}

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub area: Area,
    pub size: usize,
    /// Its first pixel in reading order.
    pub first: Pixel,
}

#[derive(Clone, Copy)]
struct Run {
    start: u16,
    end: u16,
    region: u32,
}

#[derive(Clone)]
pub(super) struct Regions {
    /// In the reading order of their first pixels.
    pub all: Vec<Region>,
    rows: Vec<Vec<Run>>,
}

impl Regions {
    /// Neighbours with the same value are in one region, if that value is `wanted`.
    pub async fn of<T: Copy + PartialEq>(
        plane: &Plane<T>,
        joined: Joined,
        wanted: impl Fn(T) -> bool,
    ) -> Self {
        let (mut sets, mut rows) = (Sets::new(0), Vec::<Vec<Run>>::new());
        let reach = u16::from(joined == Joined::ByCornersToo);
        for y in 0..plane.height {
            let (mut above, mut row) = (rows.last().map_or(&[][..], Vec::as_slice), Vec::new());
            for (value, columns) in runs(plane.row(y)).filter(|&(value, _)| wanted(value)) {
                let run = Run {
                    start: columns.start as u16,
                    end: columns.end as u16,
                    region: sets.add(),
                };
                while above.first().is_some_and(|other| other.end + reach <= run.start) {
                    above = &above[1..];
                }
                for other in above.iter().take_while(|other| other.start < run.end + reach) {
                    if plane[[other.start.into(), y - 1]] == value {
                        sets.join(other.region, run.region);
                    }
                }
                row.push(run);
            }
            rows.push(row);
            slices::pause().await;
        }
        let (mut all, mut places) = (Vec::<Region>::new(), vec![u32::MAX; sets.members() as usize]);
        for (y, row) in rows.iter_mut().enumerate() {
            for run in row {
                let area = Area { low: [run.start.into(), y], high: [run.end.into(), y + 1] };
                let place = &mut places[sets.root(run.region) as usize];
                if *place == u32::MAX {
                    *place = all.len() as u32;
                    all.push(Region { area, size: 0, first: area.low });
                }
                let region = &mut all[*place as usize];
                (region.area, region.size) = (region.area.union(area), region.size + area.side(0));
                run.region = *place;
            }
            slices::pause().await;
        }
        Self { all, rows }
    }

    pub fn at(&self, [x, y]: Pixel) -> Option<usize> {
        let row = self.rows.get(y)?;
        let run = row.get(row.partition_point(|run| usize::from(run.end) <= x))?;
        (usize::from(run.start) <= x).then_some(run.region as usize)
    }

    pub fn largest(&self) -> Option<usize> {
        (0..self.all.len()).max_by_key(|&index| self.all[index].size)
    }

    /// The runs of a row, each with its region.
    pub fn in_row(&self, y: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.rows[y].iter().map(|run| (run.region as usize, run.start.into()..run.end.into()))
    }

    /// Gives every pixel of some regions a value.
    pub async fn paint<T: Copy>(&self, plane: &mut Plane<T>, value: impl Fn(usize) -> Option<T>) {
        for (y, row) in plane.values.chunks_mut(plane.width).enumerate() {
            for (region, columns) in self.in_row(y) {
                value(region).into_iter().for_each(|value| row[columns.clone()].fill(value));
            }
            slices::pause().await;
        }
    }
}
