//! What lies outside an outline of any shape, although the outline has gaps.
//!
//! A disc that is too wide for the corridors is rolled in from beyond the picture. All that it can
//! cover is outside.

use super::measure::{STEP, distances};
use super::regions::{Joined, Regions};
use crate::import::plane::{Area, Plane};

pub(super) async fn find(walls: &Plane<bool>, radius: usize) -> Plane<bool> {
    let (margin, reach) = (radius + 1, radius as u16 * STEP);
    let inner = |[x, y]: [usize; 2]| [x.wrapping_sub(margin), y.wrapping_sub(margin)];
    let size = walls.size().map(|side| side + 2 * margin);
    let padded = Plane::from_fn(size, |pixel| walls.get(inner(pixel)) == Some(true)).await;
    let fits = distances(&padded).await.map(|distance| distance > reach).await;
    let places = Regions::of(&fits, Joined::ByCornersToo, |fits| fits).await;
    let mut centres = Plane::filled(size, false);
    // The first region is the one with the corner of the margin in it.
    places.paint(&mut centres, |region| (region == 0).then_some(true)).await;
    let covered = distances(&centres).await.map(|distance| distance <= reach).await;
    covered.cropped(Area { low: [0, 0], high: walls.size() }.moved([margin; 2])).await
}
