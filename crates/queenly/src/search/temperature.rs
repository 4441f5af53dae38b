//! The temperature of simulated annealing.

use std::fmt;

/// How readily simulated annealing makes a worse move. It is held to three decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Temperature {
    thousandths: u32,
}

impl Temperature {
    pub(super) fn near(value: f64) -> Temperature {
        Temperature { thousandths: (value * 1000.0 + 0.5) as u32 }
    }

    /// The temperature as a number, which is above 0.
    pub fn value(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// The chance of a move that adds `change` attacking pairs: e^(−change / T), and at most 1.
    pub fn chance(self, change: i64) -> f64 {
        // Platforms differ in the last digit of `exp`, and a seed must not. So this is e^x as the
        // series of e^(x / 1024), squared ten times, which needs only + × ÷.
        let small = change.max(0) as f64 / self.value() / 1024.0;
        let series = (1..=8).rfold(1.0, |rest, term| 1.0 + rest * small / f64::from(term));
        (0..10).fold(1.0 / series, |power, _| power * power)
    }
}

impl fmt::Display for Temperature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.thousandths / 1000, self.thousandths % 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chance_is_the_exponential() {
        for (value, change) in [(1.0, 1), (0.35, 2), (0.1, 7), (0.1, 2_000), (0.5, 0)] {
            let exact = (-change as f64 / value).exp();
            assert!((Temperature::near(value).chance(change) - exact).abs() <= exact * 1e-9);
        }
        assert_eq!(Temperature::near(0.2).chance(-3), 1.0);
    }
}
