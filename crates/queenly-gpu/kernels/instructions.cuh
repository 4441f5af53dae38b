// The few things that need PTX of their own. An emulation has them in plain C++.
#pragma once
#include <cstdint>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = unsigned long long;

#ifdef __CUDACC__
// The block's shared memory, whose size the launch gives.
extern __shared__ uint4 block_memory[];

// An atomic add that does not wait for its result.
__device__ inline void add_one(u32* cell) {
    asm volatile("red.global.add.u32 [%0], 1;" ::"l"(__cvta_generic_to_global(cell)));
}

// Written out, so that it stays two predicated adds.
__device__ inline void add_if(u32 wanted, u32* sums, u32 first, u32 second) {
    asm("{ .reg .pred p; setp.ne.u32 p, %2, 0; @p add.u32 %0, %0, %3; @p add.u32 %1, %1, %4; }"
        : "+r"(sums[0]), "+r"(sums[1])
        : "r"(wanted), "r"(first), "r"(second));
}

// A 16 × 8 tile of counts: the bits that each of 16 rows of `a` shares with each of 8 rows of `b`.
__device__ inline uint4 shared_bits(uint4 a, u32 b0, u32 b1) {
    uint4 c;
    asm("mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc "
        "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {0,0,0,0};"
        : "=r"(c.x), "=r"(c.y), "=r"(c.z), "=r"(c.w)
        : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b0), "r"(b1));
    return c;
}
#endif
