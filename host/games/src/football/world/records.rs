//! The canonical layouts of the records that teams ask for by the hundred.

use touchline_sandbox::binding::Record;

use super::translate::wit;

impl Record for wit::Vec2 {
    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        bytes[0..4].copy_from_slice(&self.x.to_le_bytes());
        bytes[4..8].copy_from_slice(&self.y.to_le_bytes());
    }
}

impl Record for wit::Flight {
    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        self.end.write(bytes);
        bytes[8..12].copy_from_slice(&self.ticks.to_le_bytes());
        bytes[12] = self.fate as u8;
    }
}

impl Record for wit::Meeting {
    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        bytes[0] = self.player;
        bytes[4..8].copy_from_slice(&self.ticks.to_le_bytes());
        self.position.write(&mut bytes[8..]);
    }
}

impl Record for wit::Pass {
    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        self.flight.write(bytes);
        self.ours.write(&mut bytes[16..]);
        self.theirs.write(&mut bytes[36..]);
        bytes[56..60].copy_from_slice(&self.margin.to_le_bytes());
    }
}
