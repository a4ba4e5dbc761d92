//! Handing a team a long list of records. Wasmtime finds the team's memory anew for each field of each, which for a
//! team that searches costs as much as working the answers out.
//!
//! This rests on parts of wasmtime that only its own macros are meant to use, at the version that `Cargo.toml` pins.

#![expect(unsafe_code, reason = "wasmtime's traits are unsafe to implement; no unsafe operation is done")]

use std::mem::MaybeUninit;

use wasmtime::Result;
use wasmtime::component::__internal::{CanonicalAbiInfo, InstanceType, InterfaceType, LowerContext};
use wasmtime::component::{ComponentType, Lower};

/// A value with no list, string or resource in it.
pub trait Record: Lower {
    /// Writes it as the canonical ABI lays it out. Like wasmtime, it must leave padding as it is, since a team can
    /// read that.
    fn write(&self, bytes: &mut [u8]);
}

/// To a team it is a `T`.
pub struct InBulk<T>(pub T);

impl<T: Record> Record for Option<T> {
    #[inline]
    fn write(&self, bytes: &mut [u8]) {
        bytes[0] = self.is_some().into();
        if let Some(value) = self {
            value.write(&mut bytes[T::ALIGN32 as usize..]);
        }
    }
}

// SAFETY: its flat form, its layout and its check of the team's type are all `T`'s own.
unsafe impl<T: Record> ComponentType for InBulk<T> {
    type Lower = T::Lower;
    const ABI: CanonicalAbiInfo = T::ABI;

    fn typecheck(ty: &InterfaceType, types: &InstanceType<'_>) -> Result<()> {
        T::typecheck(ty, types)
    }
}

// SAFETY: `T` fills in the flat form. A list is written through a checked slice of the team's own memory.
unsafe impl<T: Record> Lower for InBulk<T> {
    fn linear_lower_to_flat<U>(
        &self,
        cx: &mut LowerContext<'_, U>,
        ty: InterfaceType,
        flat: &mut MaybeUninit<T::Lower>,
    ) -> Result<()> {
        self.0.linear_lower_to_flat(cx, ty, flat)
    }

    fn linear_lower_to_memory<U>(&self, cx: &mut LowerContext<'_, U>, ty: InterfaceType, offset: usize) -> Result<()> {
        self.0.linear_lower_to_memory(cx, ty, offset)
    }

    fn linear_store_list_to_memory<U>(
        cx: &mut LowerContext<'_, U>,
        _: InterfaceType,
        offset: usize,
        items: &[Self],
    ) -> Result<()> {
        // Wasmtime has checked that the team's allocator gave room for them all.
        let places = cx.as_slice_mut()[offset..][..items.len() * T::SIZE32].chunks_exact_mut(T::SIZE32);
        items.iter().zip(places).for_each(|(item, place)| item.0.write(place));
        Ok(())
    }
}
