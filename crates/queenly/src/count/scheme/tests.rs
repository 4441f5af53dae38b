//! The scheme is a stored format.

use crate::Board;
use crate::count::schedule::Plan;

/// Checkpoints name batches by number. If this fails, stored ledgers would add up to wrong totals.
#[test]
fn the_scheme_divides_every_board_as_it_always_has() {
    let given = |n| Board::with_queens(n, [crate::Queen::new(2, 5)]).unwrap();
    let boards = (1..=29).map(|n| Board::new(n).unwrap()).chain([8, 13, 20, 25].map(given));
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

/// The widths in docs/counting.md. A number that outgrew its type would wrap into another batch.
#[test]
fn the_largest_boards_fit_their_widths() {
    for (n, batches) in [(29, 2_534_800), (30, 1_301_267)] {
        let division = Plan::new(&Board::new(n).unwrap()).unwrap().division;
        assert_eq!(division.batches.len(), batches);
        assert!(division.bands.len() < usize::from(u16::MAX));
        assert!(division.grid.columns.iter().all(|columns| columns.count_ones() <= 15));
        let sets = division
            .levels
            .iter()
            .flat_map(|level| [&level.vs, &level.columns[0], &level.columns[1]]);
        assert_eq!(sets.map(Vec::len).max(), Some(6435));
    }
}
