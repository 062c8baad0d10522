//! Arithmetic modulo the number of positions, sixteen cells at a time.

use wide::{i16x8, u8x16};

pub(super) const LANES: usize = 16;

/// `cells`, with zeros up to a whole number of vectors.
pub(super) fn padded(mut cells: Vec<u8>) -> Vec<u8> {
    cells.resize(cells.len().next_multiple_of(LANES), 0);
    cells
}

/// The sum of padded cells.
pub(super) fn sum(cells: &[u8]) -> u32 {
    let mut total = 0;
    // 16 cells below 12 fit a byte, so widen once for that many vectors.
    for block in cells.as_chunks::<LANES>().0.chunks(16) {
        let bytes = block.iter().fold(u8x16::ZERO, |sum, &cells| sum + u8x16::from_array(cells));
        total += (i16x8::from_u8x16_low(bytes) + i16x8::from_u8x16_high(bytes)).reduce_add() as u32;
    }
    total
}

/// Takes `step` off each lane that has it to give; a lane that has not would wrap and grow.
#[inline(always)]
fn reduce(lanes: u8x16, step: u8x16) -> u8x16 {
    lanes.min(lanes - step)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ring {
    pub modulus: u8,
}

impl Ring {
    pub fn negate(self, value: u8) -> u8 {
        (self.modulus - value) % self.modulus
    }

    /// `target += times × source`, on padded cells.
    pub fn add_multiple(self, target: &mut [u8], source: &[u8], times: u8) {
        let modulus = u8x16::splat(self.modulus);
        let (mut products, mut product) = ([0; LANES], 0);
        for entry in &mut products[..self.modulus.into()] {
            *entry = product;
            product += times;
            product = product.min(product.wrapping_sub(self.modulus));
        }
        let products = u8x16::from_array(products);
        for (target, &source) in target.as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
            *target =
                reduce(u8x16::from_array(*target) + products.shuffle(u8x16::from_array(source)), modulus)
                    .to_array();
        }
    }

    pub fn multiple(self, source: &[u8], times: u8) -> Vec<u8> {
        let mut product = vec![0; source.len()];
        self.add_multiple(&mut product, source, times);
        product
    }

    /// A function that negates a sum of at most five residues.
    #[inline(always)]
    pub fn sum_negator(self) -> impl Fn(u8x16) -> u8x16 {
        let [five, four, two, one] = [5, 4, 2, 1].map(|times| u8x16::splat(times * self.modulus));
        move |sum| reduce(reduce(reduce(five - sum, four), two), one)
    }

    /// The factor with an inverse that takes `value` to a divisor of the modulus.
    pub fn normaliser(self, value: u8) -> u8 {
        let is_unit = |&unit: &u8| (1..self.modulus).any(|inverse| unit * inverse % self.modulus == 1);
        (1..self.modulus).filter(is_unit).min_by_key(|unit| unit * value % self.modulus).unwrap_or(1)
    }
}
