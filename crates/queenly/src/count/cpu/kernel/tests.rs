//! Each kernel that this CPU has against the portable one, and that against the definitions.

use std::array::from_fn;

use super::engine::Engine;
use super::vectors::{CHUNK, COUNTS, Job, LANES, PADDING, QUAD, Vectors, Words};
use crate::Random;
use crate::count::choice::Kernel;

#[derive(Debug, PartialEq)]
struct Results {
    counts: [[u16; COUNTS]; 2],
    tally: [[u16; COUNTS]; 2],
    interleaved: [[u16; COUNTS]; 2],
    widened: [Words; 4],
    arithmetic: [Words; 6],
    compressed: Vec<u32>,
    selected: Vec<u32>,
    masks: (u8, u16),
}

const FEW_BITS: u64 = 1 << 63 | 1 << 31 | 1;

struct EveryOperation([Words; QUAD]);

fn items(input: &[Words; QUAD]) -> ([u32; CHUNK], u16) {
    (from_fn(|i| input.as_flattened()[i] as u32), input[3][0] as u16)
}

impl Job for EveryOperation {
    type Output = Results;

    fn run<V: Vectors>(self, v: V) -> Results {
        let [a, b, c, d] = self.0.map(|words| v.load(&words));
        let ((items, keep), mut out) = (items(&self.0), [0; CHUNK + QUAD]);
        v.compress(&items, keep, &mut out);
        let mut selected = [0; CHUNK];
        v.select(&items, keep, &mut selected);
        assert_eq!(v.cells(v.load_cells(&items)), items);
        assert_eq!(
            v.words(v.load_cells(&items))[1],
            u64::from(items[2]) | u64::from(items[3]) << 32
        );
        let few = from_fn(|i| self.0[0][i] & FEW_BITS);
        let [low, high] = v.multiply(a, b);
        Results {
            counts: [a, b].map(|vector| v.counts(vector)),
            tally: v.tally([a, b, c, d]).map(|vector| v.counts(vector)),
            interleaved: v.interleave(a, b).map(|vector| v.counts(vector)),
            widened: v.widen(a, b).map(|vector| v.words(vector)),
            arithmetic: [v.and(a, b), v.or(a, b), v.add(a, b), v.subtract(a, b), low, high]
                .map(|vector| v.words(vector)),
            selected: selected[..keep.count_ones() as usize].to_vec(),
            masks: (v.nonzero(v.load(&few)), v.lacking(&items, FEW_BITS as u32)),
            compressed: out[..keep.count_ones() as usize + QUAD].to_vec(),
        }
    }
}

fn inputs() -> impl Iterator<Item = [Words; QUAD]> {
    let mut random = Random::new(1);
    let mut word = move || (0..4).fold(0, |word, _| word << 16 | random.below(1 << 16) as u64);
    let random = (0..500).map(move |_| from_fn(|_| from_fn(|_| word())));
    [[[0; 8]; QUAD], [[u64::MAX; 8]; QUAD]].into_iter().chain(random)
}

#[test]
fn every_kernel_agrees_with_the_portable_one() {
    for engine in Kernel::ALL.iter().filter_map(|kernel| kernel.engine()) {
        for input in inputs() {
            let portable = Engine::Portable.run(EveryOperation(input));
            assert_eq!(engine.run(EveryOperation(input)), portable, "{engine:?}");
        }
    }
}

#[test]
fn the_portable_kernel_does_as_defined() {
    for input in inputs() {
        let Results { counts, tally, interleaved, widened, compressed, selected, masks, .. } =
            Engine::Portable.run(EveryOperation(input));
        for lane in 0..LANES {
            let bits: u32 = input
                .iter()
                .map(|words| words[lane / 8].to_le_bytes()[lane % 8].count_ones())
                .sum();
            assert_eq!(u32::from(tally[lane % 2][lane / 2]), bits);
        }
        for i in 0..COUNTS {
            let (side, from) = (&counts[i % 2], i / 8 * 8 + i % 8 / 2);
            assert_eq!([interleaved[0][i], interleaved[1][i]], [side[from], side[from + 4]]);
            let cell = |place: usize| (widened[i / 8][place / 2] >> (place % 2 * 32)) as u32;
            assert_eq!([cell(i % 8), cell(8 + i % 8)], counts.map(|side| u32::from(side[i])));
        }
        let (items, keep) = items(&input);
        let kept = (0..CHUNK).filter(|i| keep >> i & 1 == 1).map(|i| items[i]);
        assert_eq!(selected, Vec::from_iter(kept.clone()));
        assert_eq!(compressed, Vec::from_iter(kept.chain([PADDING; QUAD])));
        for (i, item) in items.into_iter().enumerate() {
            assert_eq!(masks.0 >> (i % 8) & 1 == 1, input[0][i % 8] & FEW_BITS != 0);
            assert_eq!(masks.1 >> i & 1 == 1, item & FEW_BITS as u32 == 0);
        }
    }
}

#[test]
fn the_fastest_kernel_is_picked() {
    let expected = match std::env::consts::ARCH {
        "aarch64" => Kernel::Neon,
        _ => [Kernel::Avx512, Kernel::Avx2]
            .into_iter()
            .find(|kernel| kernel.is_available())
            .unwrap_or(Kernel::Portable),
    };
    assert_eq!(Kernel::Auto.engine().unwrap().kernel(), expected);
}
