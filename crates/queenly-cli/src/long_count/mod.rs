//! Counts that outlast a process: checkpoint files, shards and Slurm.
