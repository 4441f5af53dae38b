//! Other people's totals, which an audit compares with. They are never given as an answer.

/// Q(1), Q(2), …: OEIS A000170 up to N = 27. The authors of ColorSplit and pnqueens claim Q(28), and
/// the author of pnqueens Q(29).
const TOTALS: [u128; 29] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
    2_564_269_152_506_723_832,
    28_898_919_943_828_158_328,
];
const LAST_PUBLISHED: usize = 27;

/// The total that other people have found for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Published {
    /// Their total.
    pub total: u128,
    /// Whether it has been announced, and not yet confirmed and published.
    pub is_only_claimed: bool,
    /// Whether the ledgers add up to it.
    pub matches: bool,
}

impl Published {
    pub(super) fn beside(n: usize, ours: u128) -> Option<Published> {
        let total = *TOTALS.get(n.checked_sub(1)?)?;
        Some(Published { total, is_only_claimed: n > LAST_PUBLISHED, matches: total == ours })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_is_the_reference_data() {
        let data = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/counts.tsv");
        for row in std::fs::read_to_string(data).unwrap().lines().skip(1) {
            let cells: Vec<&str> = row.split('\t').collect();
            let known = super::Published::beside(cells[0].parse().unwrap(), 0).unwrap();
            assert_eq!(known.total.to_string(), cells[1]);
            assert_eq!(known.is_only_claimed, cells[5] == "claimed");
        }
    }
}
