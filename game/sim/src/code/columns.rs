//! Lists of whole numbers in few bits.
//!
//! A column is its length, its median, the largest step that divides every distance from that
//! median, and each distance in steps as an exponential Golomb code of the order that is shortest.
//! A design drawn on the grid so pays for squares, and one drawn freehand for centimetres.

use super::Flaw;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

/// No number needs more bits: the widest is twice the distance between two steps of `i32`.
const WIDEST: u32 = 40;

pub struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    pub fn new() -> Self {
        Self(BitWriter::new(Vec::new()))
    }

    pub fn column(&mut self, values: &[i64]) {
        self.number(values.len() as u64, 0);
        if values.is_empty() {
            return;
        }
        let median = *values.to_vec().select_nth_unstable(values.len() / 2).1;
        let step = values.iter().fold(0, |step, value| common_step(step, (value - median).abs()));
        self.number(zigzag(median), 0);
        self.number(step as u64, 0);
        if step == 0 {
            return;
        }
        let numbers: Vec<u64> =
            values.iter().map(|value| zigzag((value - median) / step)).collect();
        let widest = numbers.iter().max().map_or(0, |most| most.ilog2());
        let bits = |&order: &u32| numbers.iter().map(|&n| 2 * zeros(n, order) + order).sum::<u32>();
        let order = (0..=widest).min_by_key(bits).unwrap_or(0);
        self.number(order.into(), 0);
        for number in numbers {
            self.number(number, order);
        }
    }

    /// Writes `number + 2^order` in binary, after a zero for each digit beyond `order + 1`.
    fn number(&mut self, number: u64, order: u32) {
        let zeros = zeros(number, order);
        let written = (self.0.write_var(zeros, 0_u64))
            .and_then(|()| self.0.write_var(zeros + order + 1, number + (1 << order)));
        written.expect("a vector takes any number of bits");
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.byte_align().expect("a vector takes any number of bits");
        self.0.into_writer()
    }
}

pub struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(BitReader::new(bytes))
    }

    /// Reads a column of at most `limit` values.
    pub fn column(&mut self, limit: usize) -> Result<Vec<i64>, Flaw> {
        let length = match self.number(0)? {
            0 => return Ok(Vec::new()),
            length if length > limit as u64 => return Err(Flaw::TooLarge),
            length => length as usize,
        };
        let median = unzigzag(self.number(0)?);
        let step = self.number(0)? as i64;
        if step == 0 {
            return Ok(vec![median; length]);
        }
        let order = self.number(0)?;
        (0..length)
            .map(|_| {
                let distance = unzigzag(self.number(order)?).checked_mul(step);
                distance.and_then(|distance| median.checked_add(distance)).ok_or(Flaw::Mistyped)
            })
            .collect()
    }

    fn number(&mut self, order: u64) -> Result<u64, Flaw> {
        let digits = u64::from(self.0.read_unary::<1>().map_err(|_| Flaw::Mistyped)?) + order;
        if digits > WIDEST.into() {
            return Err(Flaw::Mistyped);
        }
        let rest: u64 = self.0.read_var(digits as u32).map_err(|_| Flaw::Mistyped)?;
        Ok((1 << digits) + rest - (1 << order))
    }
}

fn zeros(number: u64, order: u32) -> u32 {
    ((number >> order) + 1).ilog2()
}

/// The greatest common divisor.
fn common_step(a: i64, b: i64) -> i64 {
    if a == 0 { b } else { common_step(b % a, a) }
}

/// Counts 0, −1, 1, −2, 2 … as 0, 1, 2, 3, 4 …
fn zigzag(value: i64) -> u64 {
    ((value << 1) ^ (value >> 63)) as u64
}

fn unzigzag(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}
