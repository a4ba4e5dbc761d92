/// Asks the processor to bring a value's bytes into its cache, and does not wait for them.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    const LINE: usize = 64;
    let start = std::ptr::from_ref(value).cast::<i8>();
    for _line in (0..size_of_val(value)).step_by(LINE).map(|offset| start.wrapping_add(offset)) {
        // SAFETY: it reads nothing that the program can see, and every x86-64 processor has it.
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the standard library has no safe way yet")]
        unsafe {
            std::arch::x86_64::_mm_prefetch(_line, std::arch::x86_64::_MM_HINT_T0);
        }
    }
}
