//! Each kernel that this CPU has against the portable one, and that against the definitions.

use std::array::from_fn;

use super::{Engine, Job, Kernel, LANES, RUN, Vectors, Words};
use crate::Random;

struct EveryOperation([Words; RUN]);

impl Job for EveryOperation {
    type Output = Vec<([u16; LANES], Words)>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let [a, b, c, d] = self.0.map(|words| v.load(&words));
        let [low, high] = v.interleave(a, b);
        let results = [a, b, c, d, v.tally([a, b, c, d]), low, high];
        let more = [v.and(a, b), v.add(a, b), v.subtract(a, b)];
        results.into_iter().chain(more).map(|result| (v.lanes(result), v.words(result))).collect()
    }
}

fn inputs() -> impl Iterator<Item = [Words; RUN]> {
    let mut random = Random::new(1);
    let mut word = move || (0..4).fold(0, |word, _| word << 16 | random.below(1 << 16) as u64);
    let random = (0..200).map(move |_| from_fn(|_| from_fn(|_| word())));
    [[[0; 8]; RUN], [[u64::MAX; 8]; RUN]].into_iter().chain(random)
}

#[test]
fn every_kernel_agrees_with_the_portable_one() {
    for engine in Kernel::ALL.iter().filter_map(|kernel| kernel.engine().ok()) {
        for input in inputs() {
            let portable = Engine::Portable.run(EveryOperation(input));
            assert_eq!(engine.run(EveryOperation(input)), portable, "{engine:?}");
        }
    }
}

#[test]
fn the_portable_kernel_tallies_and_interleaves_as_defined() {
    for input in inputs() {
        let results = Engine::Portable.run(EveryOperation(input));
        let lane = |result: usize, lane: usize| results[result].0[lane];
        for i in 0..LANES {
            let bits: u32 = (0..RUN).map(|vector| lane(vector, i).count_ones()).sum();
            assert_eq!(u32::from(lane(4, i)), bits);
            let from = i / 8 * 8 + i % 8 / 2;
            assert_eq!([lane(5, i), lane(6, i)], [lane(i % 2, from), lane(i % 2, from + 4)]);
        }
    }
}
