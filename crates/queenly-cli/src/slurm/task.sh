#!/bin/bash
#SBATCH --nodes=1 --ntasks=1 --requeue --open-mode=append --signal=B:USR1@30
# One shard of a count, as a task of a job array. Written by `queenly cluster`.
# An array's indexes are limited, so the argument says how many shards come before index 0.
@SETTINGS@
shard=$((${1:-0} + SLURM_ARRAY_TASK_ID + 1))
ledger=shard-$shard-of-$shards.ledger
cd "$dir" || exit

cpus=${SLURM_CPUS_ON_NODE:-1}
# Slurm sets one of the two. `cluster` has kept those of any outer job from being handed on.
megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
if [ -z "$memory" ] && [ "$megabytes" -gt 0 ]; then memory=$((megabytes * 3 / 4))MiB; fi

saved() { grep -sc '^batch ' "$ledger"; }
before=$(saved)
"$queenly" count "${count[@]}" --shard "$shard/$shards" --checkpoint "$ledger" \
    --threads "$cpus" ${memory:+--memory "$memory"} --progress &
counter=$!

# USR1 comes shortly before the time limit, and TERM with pre-emption or scancel.
trap 'kill -TERM $counter 2>/dev/null' USR1 TERM
# A signal to this shell cuts a wait short.
while kill -0 $counter 2>/dev/null; do wait $counter; done
wait $counter
status=$?

if [ $status -gt 128 ]; then
    if [ "${SLURM_RESTART_COUNT:-0}" -ge 3 ] && [ "$(saved)" = "$before" ]; then
        echo "Not requeued, since this run finished no batch: give it more time or memory." >&2
    else
        # "Incomplete" leaves a task that was cancelled as it is.
        scontrol requeue Incomplete "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
    fi
fi
exit $status
