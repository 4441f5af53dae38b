// What the dense join reads besides its lists, made once for each join.
//
// A chunk is up to 256 laid placements of one column set: {its place in the list, y << 16 | its size}.
// A group is the middles on one column set. Its edges are the pairs of further columns that complete
// a wanted set: x << 16 | the higher nibble << 4 | the lower. A tile is eight middles of a group, as
// the 32 lanes of a warp need them: {which of the lane's counts are wanted, its middle's nibbles}.
#pragma once
#include "join.cuh"

constexpr u32 CHUNK = 256;
constexpr u32 EDGES = 64;  // room for a group's; the host sends no join with more than 56

// A tile more for each group leaves room for its last one, which may not be full.
__device__ inline u32 first_tile(u32 begin, u32 group) { return begin / 8 + group; }

// A warp lists a group's edges, and gives their number.
__device__ inline u32 list_edges(const Join& join, u32 set, u32* edges) {
    const u32 lane = threadIdx.x & 31;
    u32 count = 0;
    for (u32 pair = lane; pair < 256; pair += 32) {
        const u32 low = pair & 15, high = pair >> 4, both = 1u << low | 1u << high;
        const bool is_free = low < high && high < join.streamed.columns && !(both & set);
        const u32 index = is_free ? join.index[set | both] : UNWANTED, wanted = __ballot_sync(ALL, index != UNWANTED);
        if (index != UNWANTED) edges[count + __popc(wanted & ((1u << lane) - 1))] = index << 16 | pair;
        count += __popc(wanted);
    }
    for (u32 at = count + lane; at < EDGES; at += 32) edges[at] = u32(UNWANTED) << 16;
    __syncwarp();
    return count;
}

// Whether edge queens on these nibbles, in the top and the bottom row, attack neither each other
// nor a middle that holds these diagonals.
__device__ inline bool at_peace(const Join& join, uint2 held, u32 top, u32 bottom) {
    const u32 *rows = join.edge_rows, size = join.size;
    top = column_of(join.streamed, top), bottom = column_of(join.streamed, bottom);
    const u32 sums = 1u << sum_of(rows[0], top) | 1u << sum_of(rows[1], bottom);
    const u32 differences = 1u << difference_of(rows[0], top, size) | 1u << difference_of(rows[1], bottom, size);
    return __popc(sums & ~held.x) + __popc(differences & ~held.y) == 4;
}

__device__ inline void plan_dense(Join& join) {
    const Side &middle = join.streamed, &laid = join.laid;
    const u32 thread = blockIdx.x * THREADS + threadIdx.x, threads = gridDim.x * THREADS, lane = thread & 31;
    for (u32 y = thread; y < laid.bins; y += threads)
        for (u32 at = laid.ends[y], end = laid.ends[y + 1]; at < end; at += CHUNK)
            join.chunks[atomicAdd(&join.chunk_count, 1)] = {at, y << 16 | min(CHUNK, end - at)};

    for (u32 group = thread / 32; group < middle.bins; group += threads / 32) {
        u32* edges = join.edges + group * EDGES;
        const u32 count = list_edges(join, join.sets[group], edges);
        const u32 begin = middle.ends[group], end = middle.ends[group + 1];
        for (u32 at = begin, tile = first_tile(begin, group); at < end; at += 8, tile++) {
            // The product leaves a lane the counts of edge 8i + lane / 4, in both orders, with two middles.
            u32 wanted = 0;
            for (u32 j = 0; j < 2; j++) {
                const u32 mine = at + 2 * (lane & 3) + j;
                if (mine >= end) continue;
                const uint2 held = diagonals(middle, middle.list[mine], join.size);
                for (u32 i = 0; 8 * i + lane / 4 < count; i++) {
                    const u32 edge = edges[8 * i + lane / 4], low = edge & 15, high = edge >> 4 & 15;
                    wanted |= u32(at_peace(join, held, low, high)) << (4 * i + j);
                    wanted |= u32(at_peace(join, held, high, low)) << (4 * i + 2 + j);
                }
            }
            join.tiles[tile * 32 + lane] = {wanted, at + lane / 4 < end ? u32(middle.list[at + lane / 4]) : 0};
        }
    }
}
