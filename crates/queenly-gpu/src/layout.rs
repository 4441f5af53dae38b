//! What the host tells the kernels: the structures and constants of kernels/join.cuh, where their
//! fields are explained, and the sizes of the joins' shared memory.

use bytemuck::{Pod, Zeroable};

/// A place in a card's memory.
pub type Address = u64;

pub const THREADS: u32 = 256;
pub const SCAN_THREADS: u32 = 1024;
pub const SPARSE_THREADS: u32 = 1024;
pub const DENSE_THREADS: u32 = 512;

pub const UNWANTED: u16 = 0xffff;
pub const NO_BIT: u8 = 0xff;
pub const BY_KEY: u8 = 0;
pub const BY_GRAY_KEY: u8 = 1;
pub const BY_SET: u8 = 2;

/// The nibbles that a placement has room for.
pub const MOST_QUEENS: usize = 12;
/// A list's places are 32-bit numbers, and loops step past its end.
pub const LONGEST_LIST: u64 = 1 << 31;
pub const MOST_KEY_BITS: u32 = 20;
pub const LAYER: u64 = 256;
pub const CHUNK: u64 = 256;
pub const EDGES: u64 = 64;
pub const MOST_EDGES: usize = 56;
pub const MOST_MIDDLE_QUEENS: usize = 6;

pub const TABLE_ROWS: u32 = 239;
pub const SPARSE_SHARED: u32 = 45456;
pub const DENSE_SHARED: u32 = 12548;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Side {
    pub index: Address,
    pub ends: Address,
    pub half: [Address; 2],
    pub list: Address,
    pub size: u64,
    pub half_size: [u32; 2],
    pub bins: u32,
    pub rows: [u8; MOST_QUEENS],
    pub queens: u8,
    pub first_column: u8,
    pub columns: u8,
    pub order: u8,
    pub padding: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Join {
    /// The streamed side, and the laid one.
    pub sides: [Side; 2],
    pub matrix: Address,
    pub size: u32,
    pub width: u32,
    pub height: u32,
    pub ticket: u32,

    pub pairs: u64,
    pub cells: u64,
    pub key_bit: [u8; 64],
    pub key_bits: u32,
    pub parts: u32,
    pub part_width: u32,

    pub chunk_count: u32,
    pub index: Address,
    pub sets: Address,
    pub edges: Address,
    pub tiles: Address,
    pub chunks: Address,
    pub edge_rows: [u32; 2],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Term {
    /// White's, and black's.
    pub matrices: [Address; 2],
    pub widths: [u32; 2],
    pub untied: [u32; 2],
    pub sums: [[u64; 2]; 4],
}

const _: () = assert!(size_of::<Side>() == 80 && size_of::<Join>() == 328);
const _: () = assert!(size_of::<Term>() == 96);
