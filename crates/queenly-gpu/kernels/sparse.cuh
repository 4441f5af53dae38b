// The sparse join: few pairs fit, so each is found and added by itself.
//
// A block takes a layer of 256 laid placements, and builds a table for each two streamed rows: for
// each pair of columns, a bit for each placement of the layer that those two queens leave in peace.
// A probe is the AND of one row of each table. The laid list is sorted by a key of diagonals, so a
// layer's placements all hold some of them, and streamed bins that hold one too are never read.
//
// A table's row holds its 32 bytes COPIES times. With four, no two probes meet in a memory bank.
#pragma once
#include "warp.cuh"

constexpr u32 SPARSE_THREADS = 1024;
constexpr u32 LAYER = 256;
constexpr u32 ROUNDS = 4;  // streamed placements that a thread fetches at once

// What follows the tables in shared memory. Thread t stands for the layer's placement t % LAYER.
struct SparseShared {
    u32 planes[64][33];        // for each diagonal, the placements that hold it
    u32 squares[12 * 16][32];  // for each streamed square, those that it leaves in peace
    u32 rows[SPARSE_THREADS];  // where each one's row of the matrix begins
    // The ranges of the streamed list, as if laid end to end: where each begins there, and what
    // turns a place there into a place in the list.
    u32 befores[SPARSE_THREADS + 1], offsets[SPARSE_THREADS];
    u32 sums[33], ticket, shared_key;
};
static_assert(sizeof(SparseShared) == 45456);

// Fills in the planes, squares and rows of a layer, and the key's diagonals that all of it holds.
__device__ inline void lay(const Join& join, u32 layer, SparseShared& s) {
    const Side &streamed = join.streamed, &laid = join.laid;
    const u32 thread = threadIdx.x, lane = thread & 31, warp = thread >> 5, size = join.size;
    const u32 mine = layer * LAYER + thread % LAYER;
    // A place past the end of the list holds every diagonal, so it fits nothing.
    const u64 placement = mine < laid.size ? laid.list[mine] : 0;
    const uint2 held = mine < laid.size ? diagonals(laid, placement, size) : uint2{ALL, ALL};
    s.rows[thread] = u32(placement >> 48) * join.width;
    s.planes[lane][warp] = transpose(held.x);
    s.planes[32 + lane][warp] = transpose(held.y);
    __syncthreads();
#pragma unroll 1
    for (u32 diagonal = warp; diagonal < 64; diagonal += 32)
        if (__all_sync(ALL, s.planes[diagonal][lane] == ALL) && lane == 0 && join.key_bit[diagonal] != NO_BIT)
            atomicOr(&s.shared_key, 1u << join.key_bit[diagonal]);
#pragma unroll 1
    for (u32 square = warp; square < streamed.queens * 16u; square += 32) {
        if (square % 16 >= streamed.columns) continue;
        const u32 row = streamed.rows[square / 16], column = column_of(streamed, square % 16);
        s.squares[square][lane] = ~(s.planes[sum_of(row, column)][lane] | s.planes[32 + difference_of(row, column, size)][lane]);
    }
    __syncthreads();
}

template <u32 TABLES, u32 COPIES>
__device__ inline void build_sparse_tables(u32* tables, const SparseShared& s, u32 queens, u32 columns) {
    constexpr u32 WORDS = 8 * COPIES;
    const u32 lane = threadIdx.x & 31;
#pragma unroll 1
    for (u32 at = threadIdx.x >> 5; at < TABLES * 16; at += 32) {
        const u32 table = at / 16, first = at % 16;
        if (first >= columns || lane >= WORDS) continue;
        const u32 peace = s.squares[32 * table + first][lane];
        u32* row = tables + (table * TABLE_ROWS + first) * WORDS + lane;
        if (2 * table + 1 == queens) *row = peace;
        else
            for (u32 second = 0; second < columns; second++)
                row[16 * WORDS * second] = peace & s.squares[32 * table + 16 + second][lane];
    }
}

// Finds the streamed bins of one part that hold none of the layer's shared diagonals, as at most a
// range for each thread, and gives the number of ranges: a power of two.
__device__ inline u32 find_ranges(const Join& join, u32 part, SparseShared& s) {
    const u32 thread = threadIdx.x, key_bits = join.key_bits;
    // Bits below the lowest shared one are free within a range. To forget a shared bit only costs probes.
    u32 low, free;
    for (u32 shared = s.shared_key;; shared &= shared - 1) {
        low = shared ? __ffs(shared) - 1 : key_bits;
        free = ~shared & ((1u << key_bits) - 1) >> low << low;
        if (1u << __popc(free) <= SPARSE_THREADS) break;
    }
    const u32 ranges = 1u << __popc(free);
    u32 begin = 0, length = 0;
    if (thread < ranges) {
        // The thread's number, with its bits spread over the free ones.
        u32 bin = part << key_bits;
        for (u32 bits = thread, left = free; bits; bits >>= 1, left &= left - 1)
            if (bits & 1) bin |= left & -left;
        begin = join.streamed.ends[bin];
        length = join.streamed.ends[bin + (1u << low)] - begin;
    }
    const u32 before = sum_before(length, s.sums);
    s.befores[thread + 1] = before + length;
    s.offsets[thread] = begin - before;
    __syncthreads();
    return ranges;
}

// One streamed placement against a layer. Each pair that fits adds one to its cell, and to `pairs`.
template <u32 TABLES, u32 COPIES>
__device__ inline void probe(const char* tables, const u32* rows, u64 placement, u32* matrix, u32& pairs) {
    constexpr u32 ROW_BYTES = 32 * COPIES;
    // Neighbouring threads begin at different 16-byte pieces of a row.
    const u32 start = threadIdx.x % (2 * COPIES) * 16, x = placement >> 48;
#pragma unroll
    for (u32 piece = 0; piece < 32; piece += 16) {
        u32 fits[4] = {ALL, ALL, ALL, ALL};
#pragma unroll
        for (u32 table = 0; table < TABLES; table++) {
            const u32 nibbles = u32(placement >> 8 * table) & 255;
            const uint4 row = *(const uint4*)(tables + table * TABLE_ROWS * ROW_BYTES + nibbles * ROW_BYTES + (start ^ piece));
            fits[0] &= row.x, fits[1] &= row.y, fits[2] &= row.z, fits[3] &= row.w;
        }
        if (!(fits[0] | fits[1] | fits[2] | fits[3])) continue;
#pragma unroll
        for (u32 word = 0; word < 4; word++) {
            pairs += __popc(fits[word]);
            for (u32 bits = fits[word], bit; bits; bits ^= 1u << bit) {
                bit = 31 - __clz(bits);
                add_one(matrix + (rows[(start ^ piece) * 8 + 32 * word + bit] + x));
            }
        }
    }
}

// A ticket is one layer against one part of the streamed list. A part's cells stay in the cache.
template <u32 TABLES, u32 COPIES>
__device__ inline void sparse_join(Join& join) {
    char* tables = (char*)block_memory;
    SparseShared& s = *(SparseShared*)(tables + TABLES * TABLE_ROWS * 32 * COPIES);
    const u32 thread = threadIdx.x, layers = u32(join.laid.size + LAYER - 1) / LAYER;
    const u64* list = join.streamed.list;
    u32* matrix = join.matrix;
    u64 all_pairs = 0;
    for (;;) {
        __syncthreads();
        if (thread == 0) s.ticket = atomicAdd(&join.ticket, 1), s.shared_key = 0;
        __syncthreads();
        const u32 ticket = s.ticket;
        if (ticket >= layers * join.parts) return add_to(&join.pairs, all_pairs);
        lay(join, ticket % layers, s);
        build_sparse_tables<TABLES, COPIES>((u32*)tables, s, join.streamed.queens, join.streamed.columns);
        const u32 ranges = find_ranges(join, ticket / layers, s), total = s.sums[32];

        // A list has under 2³¹ placements, so a thread's share of them has under 2³⁰ pairs.
        u32 pairs = 0;
        for (u32 first = thread / 32 * 32 * ROUNDS + thread % 32; first < total; first += SPARSE_THREADS * ROUNDS) {
            u32 range = 0;
            for (u32 step = ranges / 2; step; step >>= 1)
                if (s.befores[range + step] <= first) range += step;
            u64 fetched[ROUNDS];
#pragma unroll
            for (u32 round = 0, end = s.befores[range + 1], offset = s.offsets[range]; round < ROUNDS; round++) {
                const u32 number = min(first + 32 * round, total - 1);
                while (number >= end) end = s.befores[++range + 1], offset = s.offsets[range];
                fetched[round] = __ldg(list + u32(offset + number));
            }
#pragma unroll
            for (u32 round = 0; round < ROUNDS; round++)
                if (first + 32 * round < total) probe<TABLES, COPIES>(tables, s.rows, fetched[round], matrix, pairs);
        }
        all_pairs += pairs;
    }
}
