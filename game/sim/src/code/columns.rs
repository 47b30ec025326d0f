//! Lists of whole numbers in few bits.
//!
//! A column is its length, its median, the largest step that divides every distance from that
//! median, and each distance in steps, in whichever Golomb code is shortest for the column.
//! A design drawn on the grid so pays for squares, and one drawn freehand for centimetres.

use super::EnvelopeError;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

/// No number needs more bits: the widest is twice the distance between two steps of `i32`.
const WIDEST: u32 = 40;

/// How a number is written. Each code sends `order` low bits as they are.
#[derive(Clone, Copy)]
struct Golomb {
    /// Whether the rest is counted out in zeros (Rice's code, for numbers of much the same size)
    /// or only its length is (the exponential code, which forgives a few large ones).
    rice: bool,
    order: u32,
}

/// The code for a column's own heading.
const HEADING: Golomb = Golomb { rice: false, order: 0 };

impl Golomb {
    /// The zeros that lead a number, and the bits that follow their closing one.
    fn lengths(self, number: u64) -> (u64, u32) {
        let high = number >> self.order;
        let extra = (high + 1).ilog2();
        if self.rice { (high, self.order) } else { (extra.into(), extra + self.order) }
    }

    /// The least number that leads with this many zeros.
    fn least(self, zeros: u64) -> u64 {
        (if self.rice { zeros } else { (1 << zeros) - 1 }) << self.order
    }

    fn shortest_for(numbers: &[u64]) -> Self {
        let widest = numbers.iter().max().map_or(0, |most| most.ilog2());
        let codes = (0..=widest).flat_map(|order| [false, true].map(|rice| Self { rice, order }));
        let bits = |code: &Self| -> u64 {
            let lengths = numbers.iter().map(|&number| code.lengths(number));
            lengths.map(|(zeros, bits)| zeros + u64::from(bits)).sum()
        };
        codes.min_by_key(bits).unwrap_or(HEADING)
    }
}

pub struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    pub fn new() -> Self {
        Self(BitWriter::new(Vec::new()))
    }

    pub fn column(&mut self, values: &[i64]) {
        self.number(values.len() as u64, HEADING);
        if values.is_empty() {
            return;
        }
        let median = *values.to_vec().select_nth_unstable(values.len() / 2).1;
        let step = values.iter().fold(0, |step, value| common_step(step, (value - median).abs()));
        self.number(zigzag(median), HEADING);
        self.number(step as u64, HEADING);
        if step == 0 {
            return;
        }
        let numbers: Vec<u64> =
            values.iter().map(|value| zigzag((value - median) / step)).collect();
        let code = Golomb::shortest_for(&numbers);
        self.number(code.order.into(), HEADING);
        self.number(code.rice.into(), HEADING);
        for number in numbers {
            self.number(number, code);
        }
    }

    fn number(&mut self, number: u64, code: Golomb) {
        let (zeros, bits) = code.lengths(number);
        let written = (self.0.write_unary::<1>(zeros as u32))
            .and_then(|()| self.0.write_var(bits, number - code.least(zeros)));
        written.expect("a vector takes any number of bits");
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.byte_align().expect("a vector takes any number of bits");
        self.0.into_writer()
    }
}

pub struct Reader<'a> {
    bits: BitReader<&'a [u8], BigEndian>,
    /// Of the word that holds the columns.
    version: u8,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], version: u8) -> Self {
        Self { bits: BitReader::new(bytes), version }
    }

    /// Reads a column of at most `limit` values.
    pub fn column(&mut self, limit: usize) -> Result<Vec<i64>, EnvelopeError> {
        let length = match self.number(HEADING)? {
            0 => return Ok(Vec::new()),
            length if length > limit as u64 => return Err(EnvelopeError::TooLarge),
            length => length as usize,
        };
        let median = unzigzag(self.number(HEADING)?);
        let step = self.number(HEADING)? as i64;
        if step == 0 {
            return Ok(vec![median; length]);
        }
        let order = self.number(HEADING)?.min((WIDEST + 1).into()) as u32;
        // Version 1 had only the exponential code.
        let code = Golomb { order, rice: self.version > 1 && self.number(HEADING)? == 1 };
        (0..length)
            .map(|_| {
                let distance = unzigzag(self.number(code)?).checked_mul(step);
                distance
                    .and_then(|distance| median.checked_add(distance))
                    .ok_or(EnvelopeError::Mistyped)
            })
            .collect()
    }

    fn number(&mut self, code: Golomb) -> Result<u64, EnvelopeError> {
        let zeros = self.bits.read_unary::<1>().map_err(|_| EnvelopeError::Mistyped)?;
        let bits = if code.rice { code.order } else { code.order.saturating_add(zeros) };
        if bits > WIDEST {
            return Err(EnvelopeError::Mistyped);
        }
        let rest: u64 = self.bits.read_var(bits).map_err(|_| EnvelopeError::Mistyped)?;
        Ok(code.least(zeros.into()) + rest)
    }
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
