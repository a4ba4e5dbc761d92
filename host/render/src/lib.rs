//! Pictures: what a football player sees in a [`Snapshot`], and an [`overview`] or a [`Clip`] of any game.
//! It does not know who asked.

mod canvas;
mod clip;
mod figures;
mod overview;
mod size;
mod stadium;

use std::io;

use image::RgbImage;
use image::codecs::png::PngEncoder;
use jpeg_encoder::{ColorType, SamplingFactor};
use touchline_games::football::Snapshot;

use crate::canvas::Canvas;
pub use crate::clip::Clip;
pub use crate::overview::overview;
pub use crate::size::Size;

/// The quality of the pictures that an advisor is sent.
pub const SNAPSHOT_QUALITY: u8 = 30;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Jpeg { quality: u8 },
    Png,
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
