//! The join against plain backtracking on the same terms, up to the largest board.

use super::backend::Cpu;
use super::forecast::expected_placements;
use super::generate::generate;
use super::kernel::Engine;
use super::memory::Budget;
use super::quarter::Quarter;
use crate::count::backend::{Backend, Meter};
use crate::count::choice::Kernel;
use crate::count::ledger::recount_plainly;
use crate::count::limits::MAX_SIZE;
use crate::count::reference::Reference;
use crate::count::schedule::Plan;
use crate::count::scheme::{Columns, Term, Unit, subsets};
use crate::{Board, Random, Unwatched};

fn engines() -> impl Iterator<Item = Engine> {
    Kernel::ALL[1..].iter().filter_map(|kernel| kernel.engine())
}

fn plan(n: usize) -> Plan {
    Plan::new(&Board::new(n).unwrap()).unwrap()
}

/// A CPU whose lists come in parts of this many placements, and that keeps nothing.
fn cramped(engine: Engine, part: usize) -> Cpu {
    Cpu::within(engine, Budget { threads: 1, part, side_cache: 0, list_cache: 0, total: 0 })
}

/// One term of a batch, on about this many of its even and odd column sets.
fn cells(plan: &Plan, batch: usize, sets: [usize; 2], random: &mut Random) -> (Unit, Columns) {
    let division = &plan.division;
    let mut unit = division.units(batch).last().unwrap();
    let rows = unit.terms[random.below(unit.terms.len())].rows;
    unit.terms = vec![Term { rows, repeats: [false; 2] }];
    let columns = division.columns(division.band(batch));
    let steps = [0, 1].map(|parity| columns.widths()[parity].div_ceil(sets[parity]));
    let offsets = steps.map(|step| random.below(step));
    let keep = |parity: usize, index: usize| index % steps[parity] == offsets[parity];
    (unit, columns.thinned(&division.grid, keep))
}

/// Holds every kernel, with whole lists and with lists in parts, to the plain value, and gives it.
fn agreed_value(plan: &Plan, unit: &Unit, columns: &Columns, part: usize) -> u128 {
    let value = |backend: &dyn Backend| {
        backend
            .worker(&plan.division, 0)
            .unwrap()
            .unit(unit, columns, Meter::new(&mut (), 0))
            .unwrap()
    };
    let plain = value(&Reference { threads: 1 });
    for engine in engines() {
        for cpu in [Cpu::new(&plan.division, engine, 1, None).unwrap(), cramped(engine, part)] {
            assert_eq!(value(&cpu), plain, "N = {}, {cpu:?}", plan.division.grid.size);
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
        let cpu = cramped(Kernel::Auto.engine().unwrap(), 20);
        let on_done = |batch, value| {
            assert_eq!(recount_plainly(&plan, &[batch], 1, &Unwatched), Ok(vec![(batch, value)]))
        };
        plan.run(&cpu, &Vec::from_iter(0..plan.batches()), &Unwatched, &on_done).unwrap();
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
fn the_model_knows_the_length_of_a_list_to_a_factor_of_two() {
    let plan = plan(22);
    for rows in [0b0101_0101, 0b0101_0000_0101_0001, 0b01_0101_0001_0100_0101_0001] {
        let shape = Quarter::new(&plan.division.grid, rows, 0).shape;
        let sets = subsets(shape.columns(), shape.queens());
        let list = generate(&shape, &sets, usize::MAX, &mut |_| Ok(())).unwrap();
        assert!((0.5..2.0).contains(&(expected_placements(&shape) / list.len() as f64)));
    }
}
