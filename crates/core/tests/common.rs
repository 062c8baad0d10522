use digits_and_dials::Kind;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub const KINDS: [Kind; 4] = [Kind::Elevator, Kind::Remote, Kind::Digits, Kind::Clocks];
