//! Both joins against plain backtracking on the same terms, up to the largest board.

use super::backend::Cpu;
use super::fold::Folds;
use super::forecast::{expected_group, expected_placements};
use super::generate::generate;
use super::joiner::Joiner;
use super::kernel::Engine;
use super::list::Side;
use super::list_cache::ListCache;
use super::matrix::Matrix;
use super::memory::Budget;
use super::model::{Case, Folding, Join};
use super::quarter::Quarter;
use crate::count::backend::{Backend, Meter};
use crate::count::choice::Kernel;
use crate::count::limits::MAX_SIZE;
use crate::count::reference::{self, Reference};
use crate::count::schedule::Plan;
use crate::count::scheme::{Columns, Rows, SpreadBound, Symmetry, Term, Unit, subsets};
use crate::{Board, Queen, Random, Square, Unwatched};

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
    let steps = [0, 1].map(|parity| columns.widths()[parity].div_ceil(sets[parity]).max(1));
    let offsets = steps.map(|step| random.below(step));
    let keep = |parity: usize, index: usize| index % steps[parity] == offsets[parity];
    (unit, columns.thinned(&division.grid, keep))
}

/// Holds both joins and every fold to the plain reference, cell by cell: on every kernel, with whole
/// lists and with lists in parts. It gives the sum of the cells.
fn agreed_cells(plan: &Plan, rows: Rows, columns: &Columns, part: usize) -> u64 {
    let (grid, [width, height]) = (&plan.division.grid, columns.widths());
    let folds = match plan.division.symmetry {
        Symmetry::Even { lines } => Folds::of(columns, lines),
        _ => Folds::none(columns),
    };
    let (mut matrix, mut sum) = (Matrix::default(), 0);
    for (colour, rows) in rows.into_iter().enumerate() {
        let plain = reference::matrix(grid, rows, columns, colour, Meter::new(&mut (), 0)).unwrap();
        let quarters = [0, 1].map(|parity| Quarter::new(grid, rows[parity], parity));
        for (engine, part) in engines().flat_map(|engine| [(engine, 1 << 20), (engine, part)]) {
            let budget = Budget { side_cache: 1 << 26, ..cramped(engine, part).budget };
            let lists = ListCache::new(budget);
            let mut joiner = Joiner::new(&lists, engine, budget, 2);
            for (fold, join) in folds.colours[colour]
                .iter()
                .flat_map(|fold| [(fold, Join::Dense), (fold, Join::Sparse)])
            {
                matrix.reset(width, height);
                joiner.fill(join, &quarters, fold, &mut matrix, Meter::new(&mut (), 0)).unwrap();
                for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                    let way = (grid.size, engine, join, fold.folding, part);
                    assert_eq!(
                        u64::from(matrix.get([x, y])),
                        plain[y * width + folds.order[x]],
                        "{way:?}"
                    );
                }
            }
        }
        sum += plain.iter().sum::<u64>();
    }
    sum
}

/// A board with a few queens at peace, and a few blocked squares.
fn partly_filled(n: usize, queens: usize, random: &mut Random) -> Board {
    let mut board = Board::new(n).unwrap();
    for step in 0..queens + 3 {
        let square = Square::new(random.below(n), random.below(n));
        match board.is_safe(square) {
            true if step < queens => board.place(Queen::at(square)).unwrap(),
            true => board.block(square).unwrap(),
            false => {}
        }
    }
    board
}

#[test]
fn both_joins_and_every_fold_give_the_plain_cells_of_seeded_boards() {
    let (mut random, mut sum) = (Random::new(3), 0);
    for n in (1..=16).flat_map(|n| [n; 6]) {
        let queens = random.below(4);
        let board = if random.below(2) == 0 {
            Board::new(n).unwrap()
        } else {
            partly_filled(n, queens, &mut random)
        };
        let plan = Plan::new(&board).unwrap();
        if plan.batches() > 0 {
            let (unit, columns) =
                cells(&plan, random.below(plan.batches()), [usize::MAX; 2], &mut random);
            sum +=
                agreed_cells(&plan, unit.terms[0].rows, &columns, 50 + 40 * n.saturating_sub(12));
        }
    }
    assert!(sum > 10_000, "{sum}");
}

#[test]
fn clustered_cells_of_both_joins_are_the_plain_ones() {
    let mut random = Random::new(4);
    let given = Plan::new(&partly_filled(22, 1, &mut random)).unwrap();
    // The tiles of N = 23 are more than one, and N = 26 streams more than eight queens.
    let cases = [
        (plan(19), 5, [18, 200]),
        (plan(20), 4, [18, 200]),
        (given, 4, [9, 90]),
        (plan(23), 5, [500, 3]),
        (plan(26), 4, [1, 2]),
    ];
    for (plan, level, sets) in cases {
        let batches = batches_of(&plan, level);
        let (unit, columns) = cells(&plan, batches[batches.len() - 9], sets, &mut random);
        assert!(agreed_cells(&plan, unit.terms[0].rows, &columns, 1500) > 0);
    }
}

#[test]
fn whole_bands_of_an_even_board_fold_and_thinned_ones_do_not() {
    let plan = plan(20);
    let columns = plan.division.columns(plan.division.band(plan.batches() - 1));
    let [width, height] = columns.widths();
    for folds in Folds::of(&columns, 10).colours {
        let cells = |fold: usize| {
            folds[fold].blocks.iter().map(|block| block.widths[0] * block.widths[1]).sum::<usize>()
        };
        let percent = [0, 1, 2].map(|fold| 100 * cells(fold) / (width * height));
        assert!(percent[0] == 100 && percent[1] < 75 && percent[2] < 62, "{percent:?}");
    }
    let thinned = columns.thinned(&plan.division.grid, |_, index| index % 2 == 0);
    assert_eq!(Folds::of(&thinned, 10).colours.map(|folds| folds.len()), [1, 1]);
}

#[test]
fn the_spread_bound_never_skips_a_term_that_has_a_solution() {
    let (mut random, mut skipped) = (Random::new(5), 0);
    let filled = Vec::from_iter((6..=14).map(|n| partly_filled(n, n / 6, &mut random)));
    for board in (1..=15).map(|n| Board::new(n).unwrap()).chain(filled) {
        let division = Plan::new(&board).unwrap().division;
        for batch in 0..division.batches.len() {
            let (grid, columns) = (&division.grid, division.columns(division.band(batch)));
            let bound = SpreadBound::new(grid, &columns);
            for Term { rows, .. } in division.units(batch).flat_map(|unit| unit.terms) {
                let is_empty = |colour: usize| {
                    let cells = reference::matrix(
                        grid,
                        rows[colour],
                        &columns,
                        colour,
                        Meter::new(&mut (), 0),
                    );
                    cells.unwrap().iter().all(|&cell| cell == 0)
                };
                assert!(bound.allows(rows) || is_empty(0) || is_empty(1), "{board}: {rows:?}");
                skipped += usize::from(!bound.allows(rows));
            }
        }
    }
    assert!(skipped > 100, "{skipped}");
}

#[test]
fn the_model_gives_light_colours_to_the_dense_join_and_heavy_ones_to_the_sparse() {
    let plan = plan(28);
    let (division, batch) = (&plan.division, 68_000);
    let (grid, widths) = (&division.grid, division.widths(division.band(batch)));
    let choices = division.units(batch).next().unwrap().terms[0].rows.map(|rows| {
        let groups =
            [0, 1].map(|parity| expected_group(&Quarter::new(grid, rows[parity], parity).shape));
        Case { can_fold: true, ..Case::new(grid, rows, widths, groups) }.choose()
    });
    assert_eq!(choices.map(|choice| choice.join), [Join::Dense, Join::Sparse]);
    assert_ne!(choices[0].folding, Folding::Whole);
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
            assert_eq!(
                plan.run(&Reference { threads: 1 }, &[batch], &Unwatched, &|_, _| ()),
                Ok(value)
            )
        };
        plan.run(&cpu, &Vec::from_iter(0..plan.batches()), &Unwatched, &on_done).unwrap();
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
            if plan.division.grid.size == MAX_SIZE && batch != costliest {
                agreed_cells(&plan, unit.terms[0].rows, &columns, 1000);
            }
        }
        assert!(sum > 0);
    }
}

/// Each is the first unit of a level, with all its terms. At N = 27 and 29 even the smallest takes
/// plain backtracking minutes, so there only a few of its odd column sets are taken.
#[test]
fn small_units_of_the_largest_boards_have_their_plain_values() {
    let cases =
        [(24, 4, 1), (25, 7, 1), (26, 6, 1), (27, 7, 100), (28, 7, 1), (29, 7, 500), (30, 7, 7)];
    let values = cases.map(|(n, level, step)| {
        let plan = plan(n);
        let (division, batch) = (&plan.division, batches_of(&plan, level)[0]);
        let unit = division.units(batch).next().unwrap();
        let columns = division.columns(division.band(batch));
        let keep = |parity: usize, index: usize| parity == 0 || index % step == step - 1;
        agreed_value(&plan, &unit, &columns.thinned(&division.grid, keep), 1 << 16)
    });
    assert!(values.iter().filter(|&&value| value > 0).count() >= 6, "{values:?}");
}

#[test]
fn the_model_knows_the_length_of_a_list_to_a_factor_of_two() {
    let plan = plan(22);
    for rows in [0b0101_0101, 0b0101_0000_0101_0001, 0b01_0101_0001_0100_0101_0001] {
        let shape = Quarter::new(&plan.division.grid, rows, 0).shape;
        let sets = subsets(shape.columns(), shape.queens());
        let list =
            generate(&Side { shape, first: 0, sets: sets.into() }, usize::MAX, &mut |_| Ok(()))
                .unwrap();
        assert!((0.5..2.0).contains(&(expected_placements(&shape) / list.len() as f64)));
    }
}
