//! First-person pictures of a football match. It draws a [`Snapshot`], and does not know who asked.

mod canvas;
mod figures;
mod stadium;

use std::io;

use image::RgbImage;
use image::codecs::png::PngEncoder;
use jpeg_encoder::{ColorType, SamplingFactor};
use touchline_games::football::Snapshot;
use touchline_games::football::snapshot::PICTURE;

use crate::canvas::Canvas;

/// The quality of the pictures that an advisor is sent.
pub const SNAPSHOT_QUALITY: u8 = 30;

/// From 16 to 8192 pixels each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Jpeg { quality: u8 },
    Png,
}

impl Size {
    pub const SNAPSHOT: Size = Size { width: PICTURE.x as u32, height: PICTURE.y as u32 };
}

impl std::str::FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Size, &'static str> {
        let side = |text: &str| text.trim().parse().ok().filter(|pixels| (16..=8192).contains(pixels));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }));
        size.ok_or("a size is written like 1280x720, from 16 to 8192 each way")
    }
}

pub fn draw(snapshot: &Snapshot, size: Size) -> RgbImage {
    let mut canvas = Canvas::new(snapshot.camera(), size);
    stadium::draw(&mut canvas);
    figures::draw(&mut canvas, snapshot);
    canvas.into_image()
}

pub fn encode(image: &RgbImage, format: Format) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match format {
        Format::Jpeg { quality } => {
            // The encoder in `image` would take most of a snapshot's 2 ms.
            let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, quality);
            // A far player is a few pixels wide, and only colour tells its team.
            encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
            let side = |pixels| u16::try_from(pixels).map_err(io::Error::other);
            encoder
                .encode(image, side(image.width())?, side(image.height())?, ColorType::Rgb)
                .map_err(io::Error::other)?;
        }
        Format::Png => image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(io::Error::other)?,
    }
    Ok(bytes)
}

/// A snapshot as an advisor gets it.
pub fn snapshot_jpeg(snapshot: &Snapshot) -> Vec<u8> {
    let format = Format::Jpeg { quality: SNAPSHOT_QUALITY };
    encode(&draw(snapshot, Size::SNAPSHOT), format).expect("a small picture always encodes into memory")
}
