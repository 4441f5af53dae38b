//! Counts on NVIDIA GPUs.
