// A side's list, by a counting sort: list each half of its rows, count the pairs of halves that fit
// by their bin, turn the counts into places, and go through the pairs again to put them there.
//
// A half is a uint4. x and y are its diagonals. z has its column set, and above that the low 16 bits
// of its key. w has its nibbles, six at most, and above them the rest of the key.
#pragma once
#include "warp.cuh"

constexpr u32 SCAN_THREADS = 1024;

__device__ inline void add_key_bit(uint4& half, u32 bit) {
    if (bit < 16) half.z |= 1u << (bit + 16);
    else if (bit != NO_BIT) half.w |= 1u << (bit + 8);
}

// blockIdx.z is 2 × the side + the half. Each thread tries numbers whose digits are columns.
__device__ inline void make_halves(Join& join) {
    Side& side = blockIdx.z & 2 ? join.laid : join.streamed;
    const u32 which = blockIdx.z & 1, middle = side.queens / 2, columns = side.columns;
    const u32 from = which ? middle : 0, to = which ? side.queens : middle;
    u32 all = 1;
    for (u32 i = from; i < to; i++) all *= columns;
    for (u32 number = blockIdx.x * THREADS + threadIdx.x; number < all; number += gridDim.x * THREADS) {
        uint4 half = {0, 0, 0, 0};
        u32 i = from;
        for (u32 rest = number; i < to; i++, rest /= columns) {
            const u32 nibble = rest % columns, column = column_of(side, nibble);
            const u32 sum = sum_of(side.rows[i], column), difference = difference_of(side.rows[i], column, join.size);
            if ((half.x >> sum | half.y >> difference | half.z >> nibble) & 1) break;
            half.x |= 1u << sum;
            half.y |= 1u << difference;
            half.z |= 1u << nibble;
            half.w |= nibble << 4 * (i - from);
            add_key_bit(half, join.key_bit[sum]);
            add_key_bit(half, join.key_bit[32 + difference]);
        }
        if (i == to) side.half[which][atomicAdd(&side.half_size[which], 1)] = half;
    }
}

// In Gray order neighbouring bins differ in one diagonal, so a layer's placements share more of them.
__device__ inline u32 gray_rank(u32 key) {
#pragma unroll
    for (u32 step = 1; step < 32; step <<= 1) key ^= key >> step;
    return key;
}

// blockIdx.z is the side. A block takes THREADS upper halves at a time, and each thread a lower one.
template <bool FILL>
__device__ inline void pair_halves(Join& join) {
    __shared__ uint4 tops[THREADS];
    Side& own = blockIdx.z ? join.laid : join.streamed;
    const Side side = own;
    const u32 key_bits = join.key_bits, part_width = join.part_width, shift = side.queens / 2 * 4;
    const u32 across = (side.half_size[0] + THREADS - 1) / THREADS, down = (side.half_size[1] + THREADS - 1) / THREADS;
    u64 found = 0;
    for (u32 tile = blockIdx.x; tile < across * down; tile += gridDim.x) {
        const u32 first = tile % across * THREADS, mine = tile / across * THREADS + threadIdx.x;
        const u32 count = min(THREADS, side.half_size[0] - first);
        __syncthreads();
        tops[threadIdx.x] = threadIdx.x < count ? side.half[0][first + threadIdx.x] : uint4{ALL, ALL, ALL, ALL};
        __syncthreads();
        if (mine >= side.half_size[1]) continue;
        // A lower half always has a queen, so it fits no place past the end of the upper ones.
        const uint4 bottom = side.half[1][mine];
        for (u32 base = 0; base < count; base += 32) {
            u32 fits = 0;
#pragma unroll
            for (u32 i = 0; i < 32; i++) {
                const uint4 top = tops[base + i];
                if (!((top.x & bottom.x) | (top.y & bottom.y) | (top.z & bottom.z))) fits |= 1u << i;
            }
            for (; fits; fits &= fits - 1) {
                const uint4 top = tops[base + __ffs(fits) - 1];
                const u32 both = top.z | bottom.z, index = __ldg(side.index + (both & 0xffff));
                if (index == UNWANTED) continue;
                const u32 key = both >> 16 | (top.w | bottom.w) >> 24 << 16;
                const u32 bin = side.order == BY_SET   ? index
                                : side.order == BY_KEY ? key | index / part_width << key_bits
                                                       : gray_rank(key);
                const u32 at = atomicAdd(side.ends + 1 + bin, 1);
                if (FILL) side.list[at] = (top.w & 0xffffff) | u64(bottom.w & 0xffffff) << shift | u64(index) << 48;
                found++;
            }
        }
    }
    // In 64 bits, so that the host would see a list too long for the bins' 32.
    if (!FILL) add_to(&own.size, found);
}

// blockIdx.z is the side, which has one block. Turns each bin's size into the place where it begins.
__device__ inline void scan_bins(Join& join) {
    constexpr u32 EACH = 8;
    __shared__ u32 sums[33];
    const Side& side = blockIdx.z ? join.laid : join.streamed;
    const u32 bins = side.bins;
    u32 total = 0, *ends = side.ends + 1;
    for (u32 base = 0; base < bins; base += EACH * SCAN_THREADS) {
        const u32 first = base + EACH * threadIdx.x;
        u32 sizes[EACH], sum = 0;
        for (u32 i = 0; i < EACH; i++) sum += sizes[i] = first + i < bins ? ends[first + i] : 0;
        sum = total + sum_before(sum, sums);
        for (u32 i = 0; i < EACH; sum += sizes[i++])
            if (first + i < bins) ends[first + i] = sum;
        total += sums[32];
        __syncthreads();
    }
}
