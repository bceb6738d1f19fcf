//! A figure put together from simple parts, as from cut paper.
//!
//! Places are measured from the middle of the figure, with y running down. Only the four basic
//! operations are used, because they give the same result on every platform.

pub(super) struct Sketch {
    /// The width and height of the box round it.
    pub size: [u8; 2],
    /// The width of a circle round the middle that holds it all.
    pub diameter: u8,
    /// Whether the left half mirrors the right, so that only the right needs parts.
    pub is_mirrored: bool,
    /// Each lies over those before it.
    pub parts: &'static [Part],
}

pub(super) enum Part {
    /// A rectangle: left, top, right and bottom.
    Block([i8; 4]),
    /// The ellipse that fills such a rectangle.
    Oval([i8; 4]),
    Polygon(&'static [[i8; 2]]),
    /// A line with round ends: from, to, and how wide.
    Line([i8; 2], [i8; 2], u8),
    CutOut(&'static Part),
}

impl Sketch {
    pub fn covers(&self, x: f64, y: f64) -> bool {
        let x = if self.is_mirrored { x.abs() } else { x };
        let uppermost = self.parts.iter().rfind(|part| part.holds(x, y));
        uppermost.is_some_and(|part| !matches!(part, Part::CutOut(_)))
    }
}

impl Part {
    fn holds(&self, x: f64, y: f64) -> bool {
        match *self {
            Self::Block(sides) => {
                let [left, top, right, bottom] = sides.map(f64::from);
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            }
            Self::Oval(sides) => {
                let [left, top, right, bottom] = sides.map(f64::from);
                let across = (2.0 * x - (left + right)) / (right - left);
                let down = (2.0 * y - (top + bottom)) / (bottom - top);
                across * across + down * down <= 1.0
            }
            Self::Polygon(corners) => {
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                sides.filter(|&(&from, &to)| passes_right_of(from, to, x, y)).count() % 2 == 1
            }
            Self::Line(from, to, width) => {
                let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
                let (x, y, dx, dy) = (x - x0, y - y0, x1 - x0, y1 - y0);
                let share = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                let (across, down) = (x - share * dx, y - share * dy);
                let radius = f64::from(width) / 2.0;
                across * across + down * down <= radius * radius
            }
            Self::CutOut(part) => part.holds(x, y),
        }
    }
}

/// Whether a side crosses the level of a place, to the right of it.
fn passes_right_of(from: [i8; 2], to: [i8; 2], x: f64, y: f64) -> bool {
    let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
    (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
}
