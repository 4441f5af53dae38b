//! How fast the player goes.

use std::str::FromStr;

use queenly::explain::Language;
use queenly::explain::search::choose;

use crate::table::grouped;

/// The speeds that the keys go through.
const LADDER: [f64; 12] =
    [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 200.0, 1e3, 1e4, 1e5, 1e6, f64::INFINITY];

/// Steps a second: from 0.01 up to infinity, which is as fast as the engine goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    pub fn per_second(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Speed {
        LADDER.into_iter().find(|&rung| rung > self.0).map_or(self, Speed)
    }

    pub fn slower(self) -> Speed {
        LADDER.into_iter().rfind(|&rung| rung < self.0).map_or(self, Speed)
    }

    pub fn text(self, language: Language) -> String {
        if self.0.is_infinite() {
            return choose(language, "top speed", "全速").to_owned();
        }
        let steps = if self.0 < 1e3 { self.0.to_string() } else { grouped(self.0.round()) };
        let unit = if self.0 == 1.0 { "step/s" } else { "steps/s" };
        format!("{steps} {}", choose(language, unit, "步/秒"))
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Speed, Self::Err> {
        match text.trim().parse() {
            _ if text.eq_ignore_ascii_case("max") => Ok(Speed(f64::INFINITY)),
            Ok(steps @ 0.01..=1e9) => Ok(Speed(steps)),
            _ => Err("give steps a second, from 0.01 to 1e9, or \"max\""),
        }
    }
}
