// The dense join: many pairs fit, so the tensor cores count them.
//
// A streamed placement is its two edge queens and its middle. Each leaves some of a chunk's laid
// placements in peace: a row of 256 bits. The bits that an edge's row and a middle's row share are the
// count for their placement, so all the counts are one product of bit matrices. A mask then drops the
// edges that attack their middle.
//
// A block takes two chunks at once. A table's row holds their 64 bytes COPIES times: with two, two
// rows can be read without a bank conflict.
#pragma once
#include "dense_plan.cuh"
#include "warp.cuh"

constexpr u32 DENSE_THREADS = 512;
constexpr u32 MOST_STEPS = 7;  // of eight edges each

// What follows the tables in shared memory. After it come two rows of the matrix.
struct DenseShared {
    u32 planes[64][17];       // for each diagonal, the placements that hold it
    u32 squares[8 * 16][16];  // for each square of the middle's rows and then of the edge rows, those in peace
    u32 ticket;
};
static_assert(sizeof(DenseShared) == 12548);

// The middle's tables, and after them the edges'.
template <u32 TABLES, u32 COPIES>
__device__ inline void build_dense_tables(const Join& join, const uint2* chunks, u32* tables, DenseShared& s) {
    constexpr u32 WORDS = 16 * COPIES, TABLE_WORDS = TABLE_ROWS * WORDS;
    const Side &middle = join.streamed, &laid = join.laid;
    const u32 thread = threadIdx.x, lane = thread & 31, warp = thread >> 5, word = lane & 15;
    const u32 size = join.size, queens = middle.queens, columns = middle.columns;

    // A warp makes one of a row's 16 words. In each four, two are the first chunk's and two the second's.
    const uint2 chunk = warp & 2 ? chunks[1] : chunks[0];
    const u32 place = (warp / 4 * 2 + warp % 2) * 32 + lane;
    const uint2 held = place < (chunk.y & 0xffff) ? diagonals(laid, laid.list[chunk.x + place], size) : uint2{ALL, ALL};
    s.planes[lane][warp] = transpose(held.x);
    s.planes[32 + lane][warp] = transpose(held.y);
    __syncthreads();
    for (u32 square = thread / 16; square < (queens + 2) * 16; square += DENSE_THREADS / 16) {
        if (square % 16 >= columns) continue;
        const u32 row = square / 16 < queens ? middle.rows[square / 16] : join.edge_rows[square / 16 - queens];
        const u32 column = column_of(middle, square % 16);
        s.squares[square][word] = ~(s.planes[sum_of(row, column)][word] | s.planes[32 + difference_of(row, column, size)][word]);
    }
    __syncthreads();
    for (u32 first = warp, second = 0; first < columns && second < columns && lane < WORDS; second++) {
        u32* row = tables + WORDS * (first + 16 * second) + lane;
#pragma unroll
        for (u32 table = 0; table < TABLES; table++) {
            const u32 more = 2 * table + 1 < queens ? s.squares[32 * table + 16 + second][word] : ALL;
            row[table * TABLE_WORDS] = s.squares[32 * table + first][word] & more;
        }
        // The edges' rows are ready operands: both orders of two columns, for the first chunk if the
        // lower nibble is the lesser, and else for the second.
        const u32 low = min(first, second), high = max(first, second);
        const u32 from = (word & 12) + (first > second ? 2 : 0) + (word >> 1 & 1);
        const u32 top = word & 1 ? high : low, bottom = word & 1 ? low : high;
        row[TABLES * TABLE_WORDS] = s.squares[16 * queens + top][from] & s.squares[16 * queens + 16 + bottom][from];
    }
    __syncthreads();
}

// A warp takes a group's edges, in STEPS steps, against all its tiles and both chunks.
template <u32 TABLES, u32 COPIES, u32 STEPS>
__device__ inline void join_group(const char* tables, const u32* edges, const uint2* tile, const uint2* end, u32* counts, u32 width) {
    constexpr u32 ROW_BYTES = 64 * COPIES, TABLE_BYTES = TABLE_ROWS * ROW_BYTES;
    const u32 lane = threadIdx.x & 31;
    const char* mine = tables + lane % (4 * COPIES) * 16;
    uint2 next = __ldg(tile);
    uint4 a[STEPS][2];
    u32 sums[STEPS][2] = {};
#pragma unroll
    for (u32 i = 0; i < STEPS; i++) {
        const u32 pair = edges[i] & 255, swapped = (pair >> 4 | pair << 4) & 255;
        a[i][0] = *(const uint4*)(mine + TABLES * TABLE_BYTES + pair * ROW_BYTES);
        a[i][1] = *(const uint4*)(mine + TABLES * TABLE_BYTES + swapped * ROW_BYTES);
    }
#pragma unroll 1
    while (tile < end) {
        const u32 wanted = next.x, nibbles = next.y;
        next = __ldg(tile += 32);  // The host leaves room for a tile past the last.
        uint4 b = *(const uint4*)(mine + (nibbles & 255) * ROW_BYTES);
#pragma unroll
        for (u32 table = 1; table < TABLES; table++) {
            const uint4 more = *(const uint4*)(mine + table * TABLE_BYTES + (nibbles >> 8 * table & 255) * ROW_BYTES);
            b.x &= more.x, b.y &= more.y, b.z &= more.z, b.w &= more.w;
        }
#pragma unroll
        for (u32 i = 0; i < STEPS; i++) {
            const uint4 c = shared_bits(a[i][0], b.x, b.y), d = shared_bits(a[i][1], b.z, b.w);
            add_if(wanted & 1u << 4 * i, sums[i], c.x, d.x);
            add_if(wanted & 2u << 4 * i, sums[i], c.y, d.y);
            add_if(wanted & 4u << 4 * i, sums[i], c.z, d.z);
            add_if(wanted & 8u << 4 * i, sums[i], c.w, d.w);
        }
    }
    // Four lanes hold parts of each sum. Two steps and two chunks at a time, each ends with a whole one.
    const bool chunk = lane & 1, second = lane & 2;
    const auto of_two_lanes = [&](const u32* parts) {
        return (chunk ? parts[1] : parts[0]) + __shfl_xor_sync(ALL, chunk ? parts[0] : parts[1], 1);
    };
#pragma unroll
    for (u32 i = 0; i < STEPS; i += 2) {
        const u32 j = i + 1 < STEPS ? i + 1 : i;
        const u32 one = of_two_lanes(sums[i]), two = j == i ? 0 : of_two_lanes(sums[j]);
        const u32 sum = (second ? two : one) + __shfl_xor_sync(ALL, second ? one : two, 2);
        if (sum) atomicAdd(counts + chunk * width + ((second ? edges[j] : edges[i]) >> 16), sum);
    }
}

// Where a group's middles are, and this lane's edge in each step.
struct Group {
    u32 begin, end, edges[MOST_STEPS];
};

__device__ inline Group fetch_group(const u32* ends, const u32* edges, u32 number) {
    Group group = {__ldg(ends + number), __ldg(ends + number + 1), {}};
#pragma unroll
    for (u32 i = 0; i < MOST_STEPS; i++) group.edges[i] = __ldg(edges + number * EDGES + 8 * i + threadIdx.x % 32 / 4);
    return group;
}

// A ticket is two chunks against every group.
template <u32 TABLES, u32 COPIES>
__device__ inline void dense_join(Join& join) {
    constexpr u32 WARPS = DENSE_THREADS / 32;
    char* tables = (char*)block_memory;
    DenseShared& s = *(DenseShared*)(tables + (TABLES + 1) * TABLE_ROWS * 64 * COPIES);
    u32* counts = (u32*)(&s + 1);
    const u32 thread = threadIdx.x, width = join.width, groups = join.streamed.bins;
    const u32 *ends = join.streamed.ends, *edges = join.edges;
    const uint2* tiles = join.tiles + thread % 32;
    for (u32 x = thread; x < 2 * width; x += DENSE_THREADS) counts[x] = 0;
    for (;;) {
        __syncthreads();
        if (thread == 0) s.ticket = atomicAdd(&join.ticket, 2);
        __syncthreads();
        const u32 ticket = s.ticket;
        if (ticket >= join.chunk_count) return;
        const uint2 chunks[2] = {join.chunks[ticket], ticket + 1 < join.chunk_count ? join.chunks[ticket + 1] : uint2{0, 0}};
        build_dense_tables<TABLES, COPIES>(join, chunks, (u32*)tables, s);

        Group next = fetch_group(ends, edges, min(thread / 32, groups - 1));
        for (u32 number = thread / 32; number < groups; number += WARPS) {
            const Group group = next;
            next = fetch_group(ends, edges, min(number + WARPS, groups - 1));
            u32 steps = 0;
#pragma unroll
            for (u32 i = 0; i < MOST_STEPS; i++) steps += group.edges[i] >> 16 != UNWANTED;
            const uint2* tile = tiles + first_tile(group.begin, number) * 32;
            const uint2* end = tile + (group.end - group.begin + 7) / 8 * 32;
            switch (__reduce_max_sync(ALL, steps)) {
#define CASE(n) case n: join_group<TABLES, COPIES, n>(tables, group.edges, tile, end, counts, width); break;
                CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7)
#undef CASE
            }
        }
        __syncthreads();
        for (u32 x = thread; x < 2 * width; x += DENSE_THREADS) {
            const u32 cell = x < width ? (chunks[0].y >> 16) * width + x : (chunks[1].y >> 16) * width + x - width;
            if (counts[x]) atomicAdd(join.matrix + cell, counts[x]);
            counts[x] = 0;
        }
    }
}
