//! Randomness from the system, for what must not be guessed.

use touchline_match::Seed;

use crate::error::Result;
use crate::error::host::HostError;

pub fn random_seed() -> Result<Seed> {
    random_bytes().map(u64::from_le_bytes).map(Seed::from_bits)
}

pub fn random_hex<const BYTES: usize>() -> Result<String> {
    random_bytes::<BYTES>().map(hex::encode)
}

fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|cause| HostError::Randomness { cause })?;
    Ok(bytes)
}
