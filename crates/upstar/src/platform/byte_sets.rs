//! A set of bytes for each lane of a vector. Only AVX-512 fills them faster than plain stores fill flags.

pub(crate) const LANES: usize = 64;

/// Bit b of a lane of plane p says that its set has 8p + b.
type Plane = [u8; LANES];

/// There is one only where the processor has the instructions.
pub(crate) struct ByteSets([Plane; 32]);

impl ByteSets {
    pub(crate) fn new() -> Option<ByteSets> {
        #[cfg(target_arch = "x86_64")]
        if super::processor::allows(super::processor::Vectors::Avx512) && is_x86_feature_detected!("avx512bw")
        {
            return Some(ByteSets([[0; LANES]; 32]));
        }
        None
    }

    /// Gives lane i the bytes `bytes[bytes.len() + i - distance] ^ byte`, for each of `terms`. Those above
    /// `most` may be left out. No distance may be less than [`LANES`].
    pub(crate) fn gather(&mut self, bytes: &[u8], terms: &[(usize, u8)], most: u8) {
        #[cfg(target_arch = "x86_64")]
        {
            // With a constant number of planes, they stay in registers.
            let fill = [
                fill::<4>, fill::<8>, fill::<12>, fill::<16>, fill::<20>, fill::<24>, fill::<28>, fill::<32>,
            ];
            // SAFETY: `new` found the instructions.
            unsafe { fill[usize::from(most / 32)](&mut self.0, bytes, terms) };
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = (bytes, terms, most);
    }

    /// For each byte, 1 if the set of a lane has it, and otherwise 0.
    #[inline]
    pub(crate) fn flags(&self, lane: usize) -> [u8; 256] {
        const SPREAD: [[u8; 8]; 256] = {
            let (mut spread, mut at) = ([[0; 8]; 256], 0);
            while at < 256 * 8 {
                spread[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u8;
                at += 1;
            }
            spread
        };
        let mut flags = [0; 256];
        for (eight, plane) in flags.as_chunks_mut().0.iter_mut().zip(&self.0) {
            *eight = SPREAD[usize::from(plane[lane])];
        }
        flags
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn fill<const PLANES: usize>(planes: &mut [Plane; 32], bytes: &[u8], terms: &[(usize, u8)]) {
    use std::arch::x86_64::*;

    let mut sets = [_mm512_setzero_si512(); PLANES];
    let powers = _mm512_set1_epi64(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    for &(distance, byte) in terms {
        let lanes = &bytes[bytes.len() - distance..][..LANES];
        // SAFETY: `lanes` is as long as a vector.
        let lanes = unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) };
        let members = _mm512_xor_si512(lanes, _mm512_set1_epi8(byte as i8));
        let bit = _mm512_shuffle_epi8(powers, _mm512_and_si512(members, _mm512_set1_epi8(7)));
        let eights = _mm512_and_si512(members, _mm512_set1_epi8(!7));
        for (plane, set) in sets.iter_mut().enumerate() {
            let here = _mm512_cmpeq_epi8_mask(eights, _mm512_set1_epi8((8 * plane) as i8));
            *set = _mm512_or_si512(*set, _mm512_maskz_mov_epi8(here, bit));
        }
    }
    for (plane, set) in planes.iter_mut().zip(sets) {
        // SAFETY: a plane is as long as a vector.
        unsafe { _mm512_storeu_si512(plane.as_mut_ptr().cast(), set) };
    }
}
