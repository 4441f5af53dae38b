// The lattice join on an NVIDIA GPU: every kernel, under the name by which the host finds it.
// docs/gpu.md explains them. After a change here, `.ci/gpu --write` makes all.ptx again.
//
// Each kernel takes an array of joins or of terms, one for each blockIdx.y, and keeps nothing
// between launches but what they point to.
#include "dense.cuh"
#include "dense_plan.cuh"
#include "lists.cuh"
#include "sparse.cuh"
#include "terms.cuh"

#define KERNEL(name, threads, Item, ...) \
    extern "C" __global__ __launch_bounds__(threads) void name(Item* items) { __VA_ARGS__(items[blockIdx.y]); }

KERNEL(list_halves, THREADS, Join, make_halves)
KERNEL(list_sizes, THREADS, Join, pair_halves<false>)
KERNEL(list_scan, SCAN_THREADS, Join, scan_bins)
KERNEL(list_fill, THREADS, Join, pair_halves<true>)
KERNEL(dense_plan, THREADS, Join, plan_dense)
KERNEL(sum_cells, THREADS, Join, add_cells)
KERNEL(sum_terms, THREADS, Term, add_products)

// A join is named for its tables, and for the copies that each of their rows holds. These are the
// ones that the host can choose for 99 KB of shared memory or more.
#define SPARSE(tables, copies) KERNEL(sparse_##tables##_##copies, SPARSE_THREADS, Join, sparse_join<tables, copies>)
SPARSE(1, 4) SPARSE(2, 4) SPARSE(3, 4) SPARSE(4, 4) SPARSE(5, 4) SPARSE(6, 4)
SPARSE(2, 2) SPARSE(3, 2) SPARSE(4, 2) SPARSE(5, 2) SPARSE(6, 2)
SPARSE(4, 1) SPARSE(5, 1) SPARSE(6, 1)

#define DENSE(tables, copies) KERNEL(dense_##tables##_##copies, DENSE_THREADS, Join, dense_join<tables, copies>)
DENSE(1, 2) DENSE(2, 2) DENSE(3, 2)
DENSE(1, 1) DENSE(2, 1) DENSE(3, 1)
