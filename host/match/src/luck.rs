//! All the chance in a match, drawn from its seed.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::side::Side;

/// A seed of 53 bits, which SQLite and JavaScript can both hold exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(into = "u64", try_from = "u64")]
pub struct Seed(u64);

#[derive(Debug, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", Seed::MAX)]
pub struct SeedError;

/// Where a match's random streams come from. They belong to the ends, not to the teams.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    seed: Seed,
    mirrored: bool,
}

/// ChaCha8, used only through the methods here so that no library's sampling can change a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedStream", from = "SavedStream")]
pub struct Stream(ChaCha8Rng);

#[derive(Serialize, Deserialize)]
struct SavedStream {
    #[serde(with = "hex")]
    key: [u8; 32],
    /// How many 32-bit words have been drawn.
    drawn: u64,
}

impl Seed {
    pub const MAX: u64 = (1 << 53) - 1;

    /// The low 53 bits of `bits`.
    pub fn from_bits(bits: u64) -> Seed {
        Seed(bits & Seed::MAX)
    }

    /// A seed that depends on this one and on `parts`, and reveals neither.
    pub fn derive(self, parts: &[&[u8]]) -> Seed {
        Seed::from_bits(bytemuck::pod_read_unaligned(&self.hash(parts)[..8]))
    }

    fn hash(self, parts: &[&[u8]]) -> [u8; 32] {
        let mut hash = Sha256::new_with_prefix(self.0.to_le_bytes());
        for part in parts {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        hash.finalize().into()
    }
}

impl Luck {
    pub fn new(seed: Seed) -> Luck {
        Luck { seed, mirrored: false }
    }

    /// The same luck with the ends exchanged. With the teams swapped too, the match is the mirror
    /// image of the original, which is what it means for neither end to be better.
    pub fn mirrored(self) -> Luck {
        Luck { mirrored: !self.mirrored, ..self }
    }

    /// The stream that the team at this end draws from.
    pub fn team(self, side: Side) -> Stream {
        self.at_end("team", side)
    }

    /// The stream behind the system's randomness at this end. A language's runtime may draw from it
    /// unasked, which must not move the team's own.
    pub fn entropy(self, side: Side) -> Stream {
        self.at_end("entropy", side)
    }

    /// A stream that belongs to neither end, and the end from which its draws are seen.
    pub fn shared(self, purpose: &str) -> (Stream, Side) {
        (Stream::new(self.seed, &[purpose.as_bytes()]), self.end(Side::Left))
    }

    /// The end that goes first, where one must.
    pub fn first(self, purpose: &str) -> Side {
        self.end(Side::BOTH[self.shared(purpose).0.below(2) as usize])
    }

    /// One of this end's own streams.
    pub fn at_end(self, purpose: &str, side: Side) -> Stream {
        Stream::new(self.seed, &[purpose.as_bytes(), &[self.end(side).into()]])
    }

    /// The end whose luck this side has: its own, unless the luck is mirrored.
    pub fn end(self, side: Side) -> Side {
        if self.mirrored { side.other() } else { side }
    }
}

impl Stream {
    pub fn new(seed: Seed, purpose: &[&[u8]]) -> Stream {
        Stream(ChaCha8Rng::from_seed(seed.hash(purpose)))
    }

    /// How many 32-bit words have been drawn.
    pub(crate) fn drawn(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub(crate) fn skip_to(&mut self, drawn: u64) {
        self.0.set_word_pos(drawn.into());
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number below `limit`, with a bias too small to matter for the limits of a game.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    /// A number from `low` up to `high`, uniformly.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        let share = (self.0.next_u32() % STEPS) as f32 / STEPS as f32;
        low + (high - low) * share
    }
}

impl From<Stream> for SavedStream {
    fn from(Stream(generator): Stream) -> SavedStream {
        SavedStream { key: generator.get_seed(), drawn: generator.get_word_pos() as u64 }
    }
}

impl From<SavedStream> for Stream {
    fn from(saved: SavedStream) -> Stream {
        let mut generator = ChaCha8Rng::from_seed(saved.key);
        generator.set_word_pos(saved.drawn.into());
        Stream(generator)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Seed, SeedError> {
        text.parse::<u64>().map_err(|_| SeedError)?.try_into()
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> u64 {
        seed.0
    }
}

impl TryFrom<u64> for Seed {
    type Error = SeedError;

    fn try_from(number: u64) -> Result<Seed, SeedError> {
        if number > Seed::MAX {
            return Err(SeedError);
        }
        Ok(Seed(number))
    }
}
