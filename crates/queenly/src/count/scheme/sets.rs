//! Sets of lines, as bit masks.

/// A set of a quarter's rows or columns.
pub type Set = u16;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The subsets of `of` with `size` members, in rising order.
pub fn subsets(of: Set, size: usize) -> Vec<Set> {
    (0..=of).filter(|set| set & !of == 0 && set.count_ones() as usize == size).collect()
}
