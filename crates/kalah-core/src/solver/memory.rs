//! Large allocations that may be refused, as they are on a phone with little to spare.

use std::hint::black_box;

use bytemuck::{Zeroable, allocation::try_zeroed_vec};

/// What a table must leave for the many small allocations, which cannot fail gracefully.
const HEADROOM: usize = 3 << 20;

/// Zeroes, which cost no memory until they are touched, or `None` if there is no room for them.
pub fn zeroed<T: Zeroable>(length: usize) -> Option<Vec<T>> {
    let zeroes = try_zeroed_vec(length).ok()?;
    let headroom = HEADROOM.min(size_of_val(&zeroes[..]));
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(headroom).ok().map(|()| zeroes)
}

/// As many zeroes as there is room for, halving from `most` but never below `least`.
pub fn zeroed_up_to<T: Zeroable>(mut most: usize, least: usize) -> Vec<T> {
    while most > least {
        match zeroed(most) {
            Some(zeroes) => return zeroes,
            None => most /= 2,
        }
    }
    (0..least).map(|_| T::zeroed()).collect()
}

/// Starts to fetch a cache line, where stable Rust has a way to.
#[inline(always)]
pub fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: a prefetch changes nothing that a program can see, and every x86-64 has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_place).cast());
    }
}
