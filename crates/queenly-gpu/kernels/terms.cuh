// Sums over whole matrices. One has under 2²⁶ cells, so no sum of 32-bit numbers can pass 64 bits.
#pragma once
#include "warp.cuh"

// The sum of a join's cells, for the host to compare with the pairs that were added to them.
__device__ inline void add_cells(Join& join) {
    const u32 cells = join.width * join.height, *matrix = join.matrix;
    u64 sum = 0;
#pragma unroll 4
    for (u32 at = blockIdx.x * THREADS + threadIdx.x; at < cells; at += gridDim.x * THREADS) sum += matrix[at];
    add_to(&join.cells, sum);
}

// The products of two matrices' cells. blockIdx.z says whether those of tied x, and of tied y.
__device__ inline void add_products(Term& term) {
    const u32 *white = term.white, *black = term.black, width = term.widths[0];
    const bool x_ties = blockIdx.z & 2, y_ties = blockIdx.z & 1;
    const u32 left = x_ties ? term.untied[0] : 0, right = x_ties ? width : term.untied[0];
    const u32 top = y_ties ? term.untied[1] : 0, bottom = y_ties ? term.widths[1] : term.untied[1];
    u64 low = 0, high = 0;
    for (u32 y = top + blockIdx.x; y < bottom; y += gridDim.x)
#pragma unroll 4
        for (u32 x = left + threadIdx.x; x < right; x += THREADS) {
            const u64 product = u64(white[y * width + x]) * black[y * width + x];
            low += u32(product), high += product >> 32;
        }
    add_to(&term.sums[blockIdx.z][0], low);
    add_to(&term.sums[blockIdx.z][1], high);
}
