//! Some seconds of any game as a GIF, under the teams' names and the score.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{Rgb, RgbImage, imageops};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use touchline_match::scene::{Backdrop, Ink, Scene};

use crate::overview::{colour, overview};

const FONT: (FontWeight, RasterHeight) = (FontWeight::Bold, RasterHeight::Size20);
const LETTER_WIDTH: u32 = get_raster_width(FONT.0, FONT.1) as u32;
const BAR_HEIGHT: u32 = 32;
const BAR: Rgb<u8> = Rgb([0x0a, 0x15, 0x10]);
/// How long the last picture stays before it begins again, in hundredths of a second.
const REST: u16 = 150;
/// From 1 to 30: how roughly colours are chosen, for a picture that has more than a GIF can.
const ROUGHNESS: i32 = 5;

pub struct Clip<'a> {
    pub teams: [&'a str; 2],
    pub backdrop: &'a Backdrop,
    /// How many of its moments pass in a second.
    pub rate: f32,
    /// Each with the score.
    pub moments: &'a [([u32; 2], Scene)],
}

impl Clip<'_> {
    pub fn write_gif(&self, out: impl Write) -> io::Result<()> {
        let mut pictures = self.moments.iter().map(|(score, scene)| self.picture(*score, scene)).peekable();
        let (width, height) = pictures.peek().ok_or(io::ErrorKind::InvalidInput)?.dimensions();
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        // Each is rounded from the start, so that the errors do not add up.
        let due = |moment: usize| (100.0 * moment as f32 / self.rate).round() as u16;
        let mut before = None;
        for (at, picture) in pictures.enumerate() {
            let delay = if at + 1 == self.moments.len() { REST } else { due(at + 1) - due(at) };
            let frame = Frame { delay, dispose: DisposalMethod::Keep, ..changes(before.as_ref(), &picture) };
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            before = Some(picture);
        }
        encoder.into_inner().map_err(io::Error::other)?.flush()
    }

    fn picture(&self, [left, right]: [u32; 2], scene: &Scene) -> RgbImage {
        let field = overview(self.backdrop, scene);
        let mut picture = RgbImage::from_pixel(field.width(), field.height() + BAR_HEIGHT, BAR);
        imageops::replace(&mut picture, &field, 0, BAR_HEIGHT.into());

        let score = Vec::from_iter(format!("  {left} - {right}  ").chars());
        let start = (picture.width() - width_of(&score)) / 2;
        let [ours, theirs] = self.teams.map(|name| shortened(name, (start / LETTER_WIDTH).saturating_sub(1) as usize));
        write(&mut picture, start - width_of(&ours), &ours, Ink::Blue);
        write(&mut picture, start, &score, Ink::White);
        write(&mut picture, start + width_of(&score), &theirs, Ink::Red);
        picture
    }
}

/// What has not changed is transparent, which is most of it, and so takes next to no room.
fn changes(before: Option<&RgbImage>, now: &RgbImage) -> Frame<'static> {
    let pixel = |(x, y, &Rgb([red, green, blue])): (u32, u32, &Rgb<u8>)| match before {
        Some(before) if before[(x, y)] == now[(x, y)] => [0; 4],
        _ => [red, green, blue, 255],
    };
    let mut pixels = Vec::from_iter(now.enumerate_pixels().flat_map(pixel));
    Frame::from_rgba_speed(now.width() as u16, now.height() as u16, &mut pixels, ROUGHNESS)
}

fn shortened(name: &str, room: usize) -> Vec<char> {
    let letters = Vec::from_iter(name.chars());
    if letters.len() <= room { letters } else { [&letters[..room.saturating_sub(2)], &['.'; 2]].concat() }
}

fn width_of(letters: &[char]) -> u32 {
    letters.len() as u32 * LETTER_WIDTH
}

/// The font has the Latin alphabets, and any other letter is a question mark.
fn write(picture: &mut RgbImage, start: u32, letters: &[char], ink: Ink) {
    let (top, colour) = ((BAR_HEIGHT - FONT.1.val() as u32) / 2, colour(ink));
    let rasters =
        letters.iter().filter_map(|&one| [one, '?'].into_iter().find_map(|one| get_raster(one, FONT.0, FONT.1)));
    for (left, raster) in (start..).step_by(LETTER_WIDTH as usize).zip(rasters) {
        for (y, row) in (top..).zip(raster.rows()) {
            for (x, &cover) in (left..).zip(row) {
                // Eight shades, so that words leave the field enough of a GIF's colours.
                let cover = f32::from(cover >> 5) / 7.0;
                let mix = |at: usize| (f32::from(BAR[at]) * (1.0 - cover) + f32::from(colour[at]) * cover) as u8;
                picture[(x, y)] = Rgb([0, 1, 2].map(mix));
            }
        }
    }
}
