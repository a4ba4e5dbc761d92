/// What a player does on one tick. The default stands still.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Command {
    /// Runs toward +x or −x: up to 1 either way, or 2 in volley. Unless it is 0, the player turns that way.
    pub horizontal: f32,
    /// Aims kicks, from −1 for down to 1 for up. The aim follows it over a few ticks.
    pub vertical: f32,
    /// Runs twice as fast.
    pub sprint: bool,
    /// A new press jumps, and a second jumps again in the air.
    pub jump: bool,
    /// Holding it charges a kick, and letting go kicks a ball in reach.
    pub kick: bool,
    /// A new press knocks a ball in reach upward.
    pub lift: bool,
    /// Holding it slows a ball in reach.
    pub stop: bool,
}

/// A command as `docs/contract.md` lays it out. Any bits are a valid one.
pub type PackedCommand = [u32; 4];

impl Command {
    /// As the other player would give it.
    #[inline]
    pub fn mirrored(self) -> Command {
        Command { horizontal: -self.horizontal, ..self }
    }

    #[doc(hidden)]
    #[inline]
    pub fn pack(self) -> PackedCommand {
        let buttons = u32::from_le_bytes([self.sprint, self.jump, self.kick, self.lift].map(u8::from));
        [self.horizontal.to_bits(), self.vertical.to_bits(), buttons, self.stop.into()]
    }

    #[doc(hidden)]
    #[inline]
    pub fn unpack([horizontal, vertical, buttons, last]: PackedCommand) -> Command {
        let [sprint, jump, kick, lift] = buttons.to_le_bytes().map(|byte| byte != 0);
        let (horizontal, vertical) = (f32::from_bits(horizontal), f32::from_bits(vertical));
        Command { horizontal, vertical, sprint, jump, kick, lift, stop: last as u8 != 0 }
    }
}
