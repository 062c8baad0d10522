//! Trying every candidate.

/// Input: N K P X.
pub fn elevator(input: &[u64]) -> u64 {
    const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    let flips = |mut floor: u64| {
        let (mut shown, mut flips) = (input[3], 0);
        for _ in 0..input[1] {
            flips += u64::from((LIT[(floor % 10) as usize] ^ LIT[(shown % 10) as usize]).count_ones());
            (floor, shown) = (floor / 10, shown / 10);
        }
        flips
    };
    (1..=input[0]).filter(|&floor| (1..=input[2]).contains(&flips(floor))).count() as u64
}

/// Input: N, M and the broken digits.
pub fn remote(input: &[u64]) -> u64 {
    let broken = input[2..].iter().fold(0_u16, |mask, digit| mask | 1 << digit);
    let presses = |channel: u64| {
        let (mut rest, mut typed) = (channel, 0);
        while typed == 0 || rest > 0 {
            if broken >> (rest % 10) & 1 == 1 {
                return None;
            }
            (rest, typed) = (rest / 10, typed + 1);
        }
        Some(typed + channel.abs_diff(input[0]))
    };
    (0..1_000_000).filter_map(presses).fold(input[0].abs_diff(100), u64::min)
}

/// Input: N. Backtracks through every number without a repeated digit.
pub fn digits(input: &[u64]) -> u64 {
    fn nearest(target: u64, number: u64, used: u16) -> (u64, u64) {
        let longer = (u64::from(number == 0)..10).filter(|digit| used >> digit & 1 == 0);
        longer
            .map(|digit| nearest(target, 10 * number + digit, used | 1 << digit))
            .fold((number.abs_diff(target), number), Ord::min)
    }
    nearest(input[0], 0, 0).1
}
