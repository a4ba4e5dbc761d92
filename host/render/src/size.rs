use touchline_games::football::snapshot::PICTURE;

/// From 16 to 8192 pixels each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) width: u32,
    pub(crate) height: u32,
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
