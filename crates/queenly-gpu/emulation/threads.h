// Enough of CUDA C++ to run the kernels on an x86-64 CPU, for tests. Blocks run one after another, and
// a block's threads are fibers that take turns at barriers. It shows that the logic is right: it
// finds no race, and says nothing of speed.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <vector>

#define __device__
#define __global__
#define __shared__ static
#define __launch_bounds__(...)

struct uint2 { uint32_t x, y; };
struct alignas(16) uint4 { uint32_t x, y, z, w; };
struct dim3 { uint32_t x, y, z; };
static dim3 threadIdx, blockIdx, blockDim, gridDim;
static uint4 block_memory[228 * 64];
using std::max, std::min;

extern "C" __attribute__((visibility("hidden"))) void switch_stack(void** from, void* to);
asm(".text; switch_stack: push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15; mov %rsp, (%rdi);"
    "mov %rsi, %rsp; pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret");

namespace fibers {
using Kernel = void (*)(void*);
struct Barrier { uint32_t waiting, threads[1024]; };
static void *stacks[1024], *home, *argument;
static Kernel kernel;
static Barrier block, warps[32];
static std::vector<uint32_t> ready;
static uint32_t finished, offered[2][1024][6], turn[1024];

static void wait(Barrier& barrier, uint32_t size) {
    barrier.threads[barrier.waiting++] = threadIdx.x;
    if (barrier.waiting == size) {
        ready.insert(ready.end(), barrier.threads, barrier.threads + size);
        barrier.waiting = 0;
    }
    switch_stack(&stacks[threadIdx.x], home);
}

static void begin() {
    kernel(argument);
    finished++;
    switch_stack(&stacks[threadIdx.x], home);
}

// Runs a launch. False if some thread never reached a barrier, or wrote past its shared memory.
static bool run(Kernel body, void* items, dim3 grid, uint32_t threads, size_t bytes) {
    constexpr size_t STACK = 1024 + 8, GUARD = 1024;  // in words, and in bytes
    constexpr unsigned char JUNK = 0xa5;
    alignas(16) static void* room[1024][STACK];
    kernel = body, argument = items, gridDim = grid, blockDim = {threads, 1, 1};
    for (uint32_t number = 0; number < grid.x * grid.y * grid.z; number++) {
        blockIdx = {number % grid.x, number / grid.x % grid.y, number / grid.x / grid.y};
        memset(block_memory, JUNK, bytes + GUARD);
        for (uint32_t i = 0; i < threads; i++) {
            room[i][STACK - 2] = (void*)begin;
            stacks[i] = &room[i][STACK - 8];
            turn[i] = 0;
            ready.push_back(i);
        }
        for (finished = 0; !ready.empty();) {
            threadIdx.x = ready.back();
            ready.pop_back();
            switch_stack(&home, stacks[threadIdx.x]);
        }
        const unsigned char* guard = (unsigned char*)block_memory + bytes;
        if (finished != threads || std::count(guard, guard + GUARD, JUNK) != GUARD) return false;
    }
    return true;
}

// Every lane of a warp offers some words, and `read` then sees all of them. Two buffers take turns,
// so that a lane may offer again while others still read.
template <class Read> auto exchange(std::initializer_list<uint32_t> words, Read read) {
    auto buffer = offered[turn[threadIdx.x] ^= 1];
    std::copy(words.begin(), words.end(), buffer[threadIdx.x]);
    wait(warps[threadIdx.x / 32], 32);
    return read(buffer + (threadIdx.x & ~31u), threadIdx.x & 31);
}
}  // namespace fibers

inline void __syncthreads() { fibers::wait(fibers::block, blockDim.x); }
inline void __syncwarp() { fibers::wait(fibers::warps[threadIdx.x / 32], 32); }

template <class T> T __shfl_xor_sync(uint32_t, T value, uint32_t step) {
    return fibers::exchange({uint32_t(value), uint32_t(uint64_t(value) >> 32)}, [=](auto all, uint32_t lane) {
        return T(all[lane ^ step][0] | uint64_t(all[lane ^ step][1]) << 32);
    });
}

inline uint32_t __shfl_up_sync(uint32_t, uint32_t value, uint32_t step) {
    return fibers::exchange({value}, [=](auto all, uint32_t lane) { return all[lane < step ? lane : lane - step][0]; });
}

inline uint32_t __ballot_sync(uint32_t, bool holds) {
    return fibers::exchange({holds}, [](auto all, uint32_t) {
        uint32_t set = 0;
        for (int i = 0; i < 32; i++) set |= all[i][0] << i;
        return set;
    });
}

inline bool __all_sync(uint32_t lanes, bool holds) { return __ballot_sync(lanes, holds) == lanes; }

inline uint32_t __reduce_max_sync(uint32_t, uint32_t value) {
    return fibers::exchange({value}, [](auto all, uint32_t) {
        uint32_t most = 0;
        for (int i = 0; i < 32; i++) most = max(most, all[i][0]);
        return most;
    });
}

// mma.m16n8k256 with AND and POPC, in the fragment layout of the PTX manual.
inline uint4 shared_bits(uint4 a, uint32_t b0, uint32_t b1) {
    return fibers::exchange({a.x, a.y, a.z, a.w, b0, b1}, [](auto all, uint32_t lane) {
        const auto cell = [&](uint32_t lower, uint32_t column) {
            uint32_t count = 0;
            for (uint32_t t = 0; t < 4; t++)
                for (uint32_t half : {0, 1})
                    count += __builtin_popcount(all[lane / 4 * 4 + t][2 * half + lower] & all[4 * column + t][4 + half]);
            return count;
        };
        const uint32_t column = lane % 4 * 2;
        return uint4{cell(0, column), cell(0, column + 1), cell(1, column), cell(1, column + 1)};
    });
}

// How many of `add_one`'s adds are still to be lost, as if to a cell that wrapped.
static uint64_t adds_to_lose;

inline void add_one(uint32_t* cell) { adds_to_lose ? adds_to_lose-- : ++*cell; }
inline void add_if(uint32_t wanted, uint32_t* sums, uint32_t first, uint32_t second) {
    if (wanted) sums[0] += first, sums[1] += second;
}
template <class T, class U> T atomicAdd(T* at, U value) { return (*at += value) - value; }
inline void atomicOr(uint32_t* at, uint32_t value) { *at |= value; }
template <class T> T __ldg(const T* at) { return *at; }
inline int __popc(uint32_t set) { return __builtin_popcount(set); }
inline int __ffs(uint32_t set) { return __builtin_ffs(set); }
inline int __clz(uint32_t set) { return __builtin_clz(set); }
