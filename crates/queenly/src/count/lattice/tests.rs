//! The join against plain backtracking on the same terms, up to the largest board.

use super::columns::Columns;
use super::crew::Crew;
use super::library::Library;
use super::matrix::{Matrix, STRIP};
use super::memory::Budget;
use super::probe::Sums;
use super::symmetry::{Term, Unit};
use super::{Plan, cost, flush, plain};
use crate::count::kernel::{Engine, Job, LANES, Vectors};
use crate::count::{Kernel, MAX_SIZE};
use crate::{Board, Random, Unwatched};

fn engines() -> impl Iterator<Item = Engine> {
    Kernel::ALL[1..].iter().filter_map(|kernel| kernel.engine().ok())
}

fn plan(n: usize) -> Plan {
    Plan::new(&Board::new(n).unwrap()).unwrap()
}

/// A crew whose lists come in parts of this many placements, and that keeps nothing.
fn cramped(plan: &Plan, engine: Engine, part: usize) -> Crew<'_> {
    let budget = Budget { threads: 1, part, memo: 0, library: 0, total: 0 };
    Crew { plan, engine, budget, library: Library::new(budget) }
}

/// One term of a batch, on about this many of its even and odd column sets.
fn cells(plan: &Plan, batch: usize, sets: [usize; 2], random: &mut Random) -> (Unit, Columns) {
    let division = &plan.division;
    let mut unit = division.units(batch).last().unwrap();
    let rows = unit.terms[random.below(unit.terms.len())].rows;
    unit.terms = vec![Term { rows, repeats: [false; 2] }];
    let columns = division.columns(division.band(batch));
    let steps = [0, 1].map(|parity| columns.len()[parity].div_ceil(sets[parity]));
    let offsets = steps.map(|step| random.below(step));
    let keep = |parity: usize, index: usize| index % steps[parity] == offsets[parity];
    (unit, columns.thinned(&division.grid, keep))
}

/// Holds every kernel, with whole lists and with lists in parts, to the plain value, and gives it.
fn agreed_value(plan: &Plan, unit: &Unit, columns: &Columns, part: usize) -> u128 {
    let plain = plain::unit(&plan.division, unit, columns, &mut |_| Ok(())).unwrap();
    for engine in engines() {
        for crew in [Crew::new(plan, engine, 1, None).unwrap(), cramped(plan, engine, part)] {
            let joined = crew.worker().unit(unit, columns, &mut |_| Ok(()));
            assert_eq!(joined, Ok(plain), "N = {}, {engine:?}", plan.division.grid.size);
        }
    }
    plain
}

fn batches_of(plan: &Plan, level: usize) -> Vec<usize> {
    (0..plan.batches()).filter(|&batch| plan.division.band(batch).level == level).collect()
}

#[test]
fn every_batch_of_a_small_board_has_its_plain_value() {
    for plan in (1..=13).map(plan) {
        let crew = cramped(&plan, Kernel::Auto.engine().unwrap(), 20);
        let on_done = |batch, value| assert_eq!(plan.recount_plainly(batch, &Unwatched), Ok(value));
        crew.run(&Vec::from_iter(0..plan.batches()), &Unwatched, &on_done).unwrap();
    }
}

#[test]
fn clustered_terms_have_their_plain_values() {
    let mut random = Random::new(1);
    for (plan, level) in [(plan(19), 5), (plan(20), 4), (plan(21), 6)] {
        let batches = batches_of(&plan, level);
        let (unit, columns) = cells(&plan, batches[batches.len() - 9], [18, 200], &mut random);
        assert!(agreed_value(&plan, &unit, &columns, 5000) > 0);
    }
}

#[test]
fn sampled_cells_of_the_largest_boards_have_their_plain_values() {
    let mut random = Random::new(2);
    for plan in (24..=MAX_SIZE).map(plan) {
        let costliest = (0..plan.batches()).max_by_key(|&batch| plan.cost(batch)).unwrap();
        let middle = batches_of(&plan, plan.division.grid.size / 4);
        let mut sum = 0;
        for batch in [costliest, middle[middle.len() - 1], middle[random.below(middle.len())]] {
            let (unit, columns) =
                cells(&plan, batch, [if batch == costliest { 1 } else { 2 }; 2], &mut random);
            sum += agreed_value(&plan, &unit, &columns, 1000);
        }
        assert!(sum > 0);
    }
}

/// Each is the first unit of a level, with all its terms. At N = 27 and 29 even the smallest takes
/// plain backtracking minutes, so there only a few of its odd column sets are taken.
#[test]
fn small_units_of_the_largest_boards_have_their_plain_values() {
    let cases = [(24, 4, 1), (25, 7, 1), (26, 6, 1), (27, 7, 100), (28, 7, 1), (29, 7, 500)];
    let values = cases.map(|(n, level, step)| {
        let plan = plan(n);
        let (division, batch) = (&plan.division, batches_of(&plan, level)[0]);
        let unit = division.units(batch).next().unwrap();
        let columns = division.columns(division.band(batch));
        let keep = |parity: usize, index: usize| parity == 0 || index % step == step - 1;
        agreed_value(&plan, &unit, &columns.thinned(&division.grid, keep), 1 << 16)
    });
    assert!(values.iter().filter(|&&value| value > 0).count() >= 5, "{values:?}");
}

#[test]
fn a_cell_that_grows_too_high_is_reported() {
    struct Fill;
    impl Job for Fill {
        type Output = usize;

        fn run<V: Vectors>(self, v: V) -> usize {
            let mut matrix = Matrix::default();
            matrix.reset(STRIP, LANES);
            let sets = std::array::from_fn(|lane| lane as u16);
            let mut sums = Sums([[[0x8000; 8]; 2]; STRIP]);
            let fits =
                |_: &usize| flush::flush(v, &mut sums, 0..STRIP, &sets, matrix.strips_mut(0));
            (0..1000).take_while(fits).count()
        }
    }
    for engine in engines() {
        assert_eq!(engine.run(Fill), (1 << 24) / 0x8000 - 1);
    }
}

#[test]
fn the_model_knows_the_length_of_a_list_to_a_factor_of_two() {
    let plan = plan(22);
    for rows in [0b0101_0101, 0b0101_0000_0101_0001, 0b01_0101_0001_0100_0101_0001] {
        let shape = plan.division.grid.quarter(rows, 0).shape;
        let sets = super::bits::subsets(shape.columns(), shape.queens());
        let list = super::generate::generate(&shape, &sets, usize::MAX, &mut |_| Ok(())).unwrap();
        assert!((0.5..2.0).contains(&(cost::expected_placements(&shape) / list.len() as f64)));
    }
}

/// Checkpoints name batches by number. If this fails, stored ledgers would add up to wrong totals.
#[test]
fn the_scheme_divides_every_board_as_it_always_has() {
    let given = |n| Board::with_queens(n, [crate::Queen::new(2, 5)]).unwrap();
    let boards = (1..=MAX_SIZE).map(|n| Board::new(n).unwrap()).chain([8, 13, 20, 25].map(given));
    let mut digest = crc32fast::Hasher::new();
    for plan in boards.map(|board| Plan::new(&board).unwrap()) {
        digest.update(format!("{} {}", plan.scheme(), plan.batches()).as_bytes());
        for batch in (0..plan.batches()).step_by(plan.batches() / 20 + 1) {
            let columns = plan.division.columns(plan.division.band(batch));
            for (sets, untied) in columns.sets[0].iter().zip(columns.untied) {
                let sum = |sets: &[u16]| sets.iter().map(|&set| u64::from(set).pow(2)).sum::<u64>();
                digest.update(
                    format!("{} {}", sum(&sets[..untied]), sum(&sets[untied..])).as_bytes(),
                );
            }
            for unit in plan.division.units(batch) {
                let rows = Vec::from_iter(unit.terms.iter().map(|term| term.rows));
                digest.update(format!("{rows:?} {:?}", unit.weights).as_bytes());
            }
        }
    }
    assert_eq!(digest.finalize(), 3_784_815_087);
}
