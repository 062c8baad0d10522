//! A row of the table: up to 1,200 counts of 200 digits, which are added eight at a time.

use num_bigint::BigUint;
use wide::u32x8;

const LANES: usize = 8;
/// Ten limbs of this size and a carry fit a lane.
const LIMB_BITS: u32 = 28;

/// Plane `i` holds limb `i` of every count, from the least significant. Whole planes can then be
/// added, and only their sum needs its carries passed on.
#[derive(Default)]
pub(super) struct Row {
    planes: Vec<Vec<u32>>,
}

impl Row {
    /// The next row, right in its first `columns`. Each count goes on by each of ten `prices`, and
    /// each of `newcomers` is a column that gains 1.
    pub fn next(&self, prices: &[usize], newcomers: &[usize], columns: usize) -> Self {
        // A spare vector lets a shifted sum reach the last column.
        let length = columns.next_multiple_of(LANES) + LANES;
        let (mut planes, mut sum) = (Vec::new(), tally(newcomers, length));
        let digits_by_price = tally(prices, LANES);
        for plane in &self.planes {
            for (price, &digits) in digits_by_price.iter().enumerate() {
                if digits > 0 {
                    add_multiple(&mut sum[price..], plane, digits);
                }
            }
            let carries = take_carries(&mut sum);
            planes.push(std::mem::replace(&mut sum, carries));
        }
        if sum.iter().any(|&carry| carry > 0) {
            planes.push(sum);
        }
        Self { planes }
    }

    pub fn counts(&self, columns: usize) -> Vec<BigUint> {
        let count = |column: usize| {
            let mut words = vec![0; self.planes.len() + 1];
            for (index, plane) in self.planes.iter().enumerate() {
                let bit = index * LIMB_BITS as usize;
                let limb = u64::from(plane.get(column).copied().unwrap_or(0)) << (bit % 32);
                words[bit / 32] |= limb as u32;
                words[bit / 32 + 1] = (limb >> 32) as u32;
            }
            BigUint::new(words)
        };
        (0..columns).map(count).collect()
    }
}

/// How often each number below `length` occurs.
fn tally(numbers: &[usize], length: usize) -> Vec<u32> {
    let mut counts = vec![0; length];
    for &number in numbers {
        if let Some(count) = counts.get_mut(number) {
            *count += 1;
        }
    }
    counts
}

fn add_multiple(sum: &mut [u32], plane: &[u32], times: u32) {
    let times = u32x8::splat(times);
    for (sum, &limbs) in sum.as_chunks_mut().0.iter_mut().zip(plane.as_chunks().0) {
        *sum = (u32x8::from_array(*sum) + u32x8::from_array(limbs) * times).to_array();
    }
}

fn take_carries(sum: &mut [u32]) -> Vec<u32> {
    let (mut carries, mask) = (vec![0; sum.len()], u32x8::splat((1 << LIMB_BITS) - 1));
    for (sum, carries) in sum.as_chunks_mut().0.iter_mut().zip(carries.as_chunks_mut().0) {
        let whole = u32x8::from_array(*sum);
        (*sum, *carries) = ((whole & mask).to_array(), (whole >> LIMB_BITS).to_array());
    }
    carries
}
