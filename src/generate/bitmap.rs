//! A picture reduced to dark and light, and its form as text: `WxH-` and then hexadecimal digits.
//!
//! The digits are a zlib stream of the rows, a bit a pixel, each XORed with the row above. They are
//! not base64 because letter case does not count in a `.maze` file.

use std::fmt;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::maze::MAX_SIDE;

#[derive(PartialEq, Eq)]
pub(crate) struct Bitmap {
    width: u32,
    height: u32,
    /// Each row begins a new byte, and its first pixel is the lowest bit.
    bits: Vec<u8>,
}

impl Bitmap {
    pub fn light(width: u32, height: u32) -> Self {
        Self { width, height, bits: vec![0; (width.div_ceil(8) * height) as usize] }
    }

    pub(super) fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    fn stride(&self) -> usize {
        self.width.div_ceil(8) as usize
    }

    fn byte_of(&self, x: u32, y: u32) -> usize {
        y as usize * self.stride() + x as usize / 8
    }

    pub fn darken(&mut self, x: u32, y: u32) {
        let byte = self.byte_of(x, y);
        self.bits[byte] |= 1 << (x % 8);
    }

    #[cfg(any(feature = "cli", all(test, feature = "files")))]
    pub fn is_all_light(&self) -> bool {
        self.bits.iter().all(|&byte| byte == 0)
    }

    /// Whether it is dark at a place given as fractions of its width and height.
    pub(super) fn covers(&self, across: f64, down: f64) -> bool {
        let pixel = |share: f64, side: u32| ((share * f64::from(side)) as u32).min(side - 1);
        self.is_dark(pixel(across, self.width), pixel(down, self.height))
    }

    /// Whether it is dark at a place given in pixels from its middle. Beyond its edges it is light.
    pub(super) fn covers_from_middle(&self, place: [f64; 2]) -> bool {
        self.pixel_from_middle(place).is_some_and(|[x, y]| self.is_dark(x, y))
    }

    pub(super) fn pixel_from_middle(&self, [x, y]: [f64; 2]) -> Option<[u32; 2]> {
        let pixel = |offset: f64, side: u32| {
            let at = offset + f64::from(side) / 2.0;
            (0.0..f64::from(side)).contains(&at).then_some(at as u32)
        };
        Some([pixel(x, self.width)?, pixel(y, self.height)?])
    }

    pub(super) fn is_dark(&self, x: u32, y: u32) -> bool {
        self.bits[self.byte_of(x, y)] >> (x % 8) & 1 == 1
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (size, digits) = text.split_once('-')?;
        let (width, height) = size.split_once(['x', 'X'])?;
        let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let mut bitmap = Self::light(side(width)?, side(height)?);
        let packed = from_hexadecimal(digits)?;
        let mut decoder = ZlibDecoder::new(&packed[..]);
        decoder.read_exact(&mut bitmap.bits).ok()?;
        // Reading on to the end is what tests the checksum.
        decoder.read(&mut [0]).ok().filter(|&more| more == 0)?;
        let stride = bitmap.stride();
        for index in stride..bitmap.bits.len() {
            bitmap.bits[index] ^= bitmap.bits[index - stride];
        }
        Some(bitmap)
    }
}

pub(super) fn from_hexadecimal(digits: &str) -> Option<Vec<u8>> {
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    (0..digits.len()).step_by(2).map(byte).collect()
}

impl fmt::Display for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let above = std::iter::repeat_n(&0, self.stride()).chain(&self.bits);
        let changes: Vec<u8> =
            self.bits.iter().zip(above).map(|(own, above)| own ^ above).collect();
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(&changes).and_then(|()| encoder.finish());
        write!(f, "{}x{}-", self.width, self.height)?;
        packed.map_err(|_| fmt::Error)?.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
