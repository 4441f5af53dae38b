//! Hints to the compiler and to the CPU, which change no result.

/// The same word, held in a general register. Left to itself, the compiler takes a word's bytes
/// through vector registers or loads each anew, and the probe loop runs half as fast.
#[inline(always)]
pub fn in_register(word: u64) -> u64 {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    let word = {
        let mut word = word;
        // SAFETY: there is no instruction, only a comment that names the register.
        unsafe {
            std::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags))
        };
        word
    };
    word
}

/// Asks for a value to be brought into the second-level cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for line in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: every x86-64 CPU has SSE, and a prefetch reads nothing.
        unsafe {
            _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(value).cast::<i8>().wrapping_add(line))
        }
    }
    let _ = value;
}
