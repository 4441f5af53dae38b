// What the threads of a warp or of a block work out together. All of them must make the call.
#pragma once
#include "join.cuh"

// Lane i gets bit i of every lane.
__device__ inline u32 transpose(u32 bits) {
    u32 low = 0xffff;
#pragma unroll
    for (u32 step = 16; step; step >>= 1, low ^= low << step) {
        const u32 other = __shfl_xor_sync(ALL, bits, step);
        bits = threadIdx.x & step ? (bits & ~low) | (other >> step & low) : (bits & low) | (other << step & ~low);
    }
    return bits;
}

// Adds every lane's value to a total in global memory.
__device__ inline void add_to(u64* total, u64 value) {
    for (u32 step = 16; step; step >>= 1) value += __shfl_xor_sync(ALL, value, step);
    if (threadIdx.x % 32 == 0 && value) atomicAdd(total, value);
}

// The sum of `value` over this lane and those before it.
__device__ inline u32 sum_through(u32 value) {
    for (u32 step = 1; step < 32; step <<= 1) {
        const u32 other = __shfl_up_sync(ALL, value, step);
        if (threadIdx.x % 32 >= step) value += other;
    }
    return value;
}

// The sum of `value` over the block's threads before this one. `sums[32]` gets the block's total.
__device__ inline u32 sum_before(u32 value, u32* sums) {
    const u32 lane = threadIdx.x & 31, warp = threadIdx.x >> 5, mine = sum_through(value);
    if (lane == 31) sums[warp] = mine;
    __syncthreads();
    if (warp == 0) {
        const u32 own = lane < blockDim.x / 32 ? sums[lane] : 0, all = sum_through(own);
        sums[lane] = all - own;
        if (lane == 31) sums[32] = all;
    }
    __syncthreads();
    return sums[warp] + mine - value;
}
