// What the host tells the kernels. src/layout.rs has the same structures, field for field.
//
// A join fills one colour's matrix: matrix[y][x] counts the pairs of a streamed placement on the
// even column set x and a laid placement on the odd set y that share no diagonal.
//
// A placement is a u64: a nibble for each queen's column, from the top row down, and in the top 16
// bits the index of its column set.
#pragma once
#include "instructions.cuh"

constexpr u32 ALL = ~0u;
constexpr u32 THREADS = 256;      // a block's, unless its kernel says otherwise
constexpr u16 UNWANTED = 0xffff;  // the index of a column set that the join does not take
constexpr u8 NO_BIT = 0xff;       // the place in the key of a diagonal that is not in it
constexpr u32 TABLE_ROWS = 239;   // one for each two nibbles, of which neither is 15

// How a list is sorted into bins.
enum Order : u8 { BY_KEY, BY_GRAY_KEY, BY_SET };

// One quarter's list of placements.
struct Side {
    const u16* index;  // for each column set, its index or UNWANTED
    u32* ends;         // bins + 1 zeros at first; then bin i is list[ends[i] .. ends[i + 1]]
    uint4* half[2];    // the placements on the upper and on the lower rows: see lists.cuh
    u64* list;
    u64 size;  // of the list; the host makes room for it once it is counted
    u32 half_size[2], bins;
    u8 rows[12];  // of the board, from the top
    u8 queens, first_column, columns;
    Order order;
    u32 padding;
};

struct Join {
    Side streamed, laid;
    u32* matrix;
    u32 size, width, height;  // of the board, and of the matrix
    u32 ticket;               // the next piece of work for a block

    // The sparse join.
    u64 pairs, cells;  // the pairs that fitted, and the sum of the cells: equal, unless one wrapped
    u8 key_bit[64];    // for each diagonal, its bit in the key or NO_BIT
    u32 key_bits, parts, part_width;

    // The dense join. `streamed` is the middle, without the two edge rows.
    u32 chunk_count;
    const u16* index;  // as a side's, for the column sets of the middle and the edges together
    const u16* sets;   // the middle's column sets
    u32* edges;
    uint2 *tiles, *chunks;
    u32 edge_rows[2];
};

// Two matrices of one shape, whose products are wanted.
struct Term {
    const u32 *white, *black;
    u32 widths[2], untied[2];  // how many even and odd column sets there are, and how many do not tie
    u64 sums[4][2];            // by 2 × (x ties) + (y ties): of the products' low and high 32 bits
};

static_assert(sizeof(Side) == 80 && sizeof(Join) == 328 && sizeof(Term) == 96);

// One colour has at most 32 diagonals of each direction.
__device__ inline u32 sum_of(u32 row, u32 column) { return (row + column) >> 1; }
__device__ inline u32 difference_of(u32 row, u32 column, u32 size) { return (row + size - column) >> 1; }

// The board's column for a nibble.
__device__ inline u32 column_of(const Side& side, u32 nibble) { return side.first_column + 2 * nibble; }

// The diagonals that a placement holds: the sums, and the differences.
__device__ inline uint2 diagonals(const Side& side, u64 nibbles, u32 size) {
    uint2 held = {0, 0};
#pragma unroll 1
    for (u32 i = 0; i < side.queens; i++, nibbles >>= 4) {
        const u32 column = column_of(side, nibbles & 15);
        held.x |= 1u << sum_of(side.rows[i], column);
        held.y |= 1u << difference_of(side.rows[i], column, size);
    }
    return held;
}
