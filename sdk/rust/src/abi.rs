//! The component model's canonical ABI, by hand: a generator of bindings would need a registry, and most of a minute
//! to compile. Nothing here is for teams to call.

use std::alloc::{self, Layout};

/// A `list` or a `string`.
#[repr(C)]
pub struct List<T> {
    start: *mut T,
    length: usize,
}

/// An `option`.
#[repr(C, u8)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the host makes them")]
pub(crate) enum Maybe<T> {
    None,
    Some(T),
}

/// What the host can give as packed bytes.
///
/// # Safety
/// Any bytes of its size must be a valid one.
pub(crate) unsafe trait AnyBytes {}

// SAFETY: they are plain numbers.
unsafe impl<const WORDS: usize> AnyBytes for [u32; WORDS] {}

impl<T> List<T> {
    /// For a reply that the host reads after the call. An instance gives only one, so it is never freed.
    pub(crate) fn leaked(items: impl Into<Vec<T>>) -> List<T> {
        let items = items.into().leak();
        List { start: items.as_mut_ptr(), length: items.len() }
    }

    /// # Safety
    /// The host must have passed these as one list, which it allocated with `cabi_realloc`.
    #[inline(always)]
    pub unsafe fn passed(start: *mut T, length: usize) -> List<T> {
        List { start, length }
    }

    #[inline(always)]
    pub fn into_vec(self) -> Vec<T> {
        // SAFETY: any list that is not `leaked`, as none that gets here is, was allocated for exactly its items.
        unsafe { Vec::from_raw_parts(self.start, self.length, self.length) }
    }
}

impl List<u8> {
    #[inline(always)]
    pub(crate) fn unpacked<T: AnyBytes>(self) -> T {
        let bytes = self.into_vec();
        assert!(bytes.len() == size_of::<T>(), "it has the size that the contract gives it");
        // SAFETY: the size is right, and any bytes will do.
        unsafe { bytes.as_ptr().cast::<T>().read_unaligned() }
    }

    pub(crate) fn into_string(self) -> String {
        String::from_utf8(self.into_vec()).expect("the host's strings are UTF-8")
    }
}

impl<T> Maybe<T> {
    pub(crate) fn into_option(self) -> Option<T> {
        if let Maybe::Some(value) = self { Some(value) } else { None }
    }
}

/// Calls an import with one more argument, the address for its result, and gives what it writes there.
macro_rules! answer {
    ($import:ident($($argument:expr),*)) => {{
        let mut answer = ::std::mem::MaybeUninit::uninit();
        $import($($argument,)* answer.as_mut_ptr());
        // SAFETY: each import is declared with the layout that the contract gives its result, and the host writes it all.
        unsafe { answer.assume_init() }
    }};
}

/// What `describe` returns.
pub(crate) fn reply<T>(fields: T) -> *const u8 {
    std::ptr::from_ref(Box::leak(Box::new(fields))).cast()
}

/// Where the host puts lists and strings.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "there is no host"))]
unsafe extern "C" fn cabi_realloc(old: *mut u8, old_size: usize, alignment: usize, size: usize) -> *mut u8 {
    if size == 0 {
        return std::ptr::without_provenance_mut(alignment);
    }
    // SAFETY: the host passes a power of two, and either no block or one that it had from here.
    let block = unsafe {
        let layout = |size| Layout::from_size_align_unchecked(size, alignment);
        if old_size == 0 { alloc::alloc(layout(size)) } else { alloc::realloc(old, layout(old_size), size) }
    };
    assert!(!block.is_null(), "out of memory");
    block
}

/// Declares the functions of one interface. The host checks every address, so they are safe to call.
/// Outside WebAssembly they panic, which lets a team's own unit tests link.
macro_rules! imports {
    ($interface:literal: $($name:literal fn $function:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        #[cfg(target_family = "wasm")]
        #[link(wasm_import_module = $interface)]
        unsafe extern "C" {
            $(#[link_name = $name] safe fn $function($($argument: $kind),*) $(-> $result)?;)*
        }

        $(
            #[cfg(not(target_family = "wasm"))]
            fn $function($(_: $kind),*) $(-> $result)? {
                panic!(concat!("`", $name, "` is answered only in a match"))
            }
        )*
    };
}

pub(crate) use {answer, imports};
