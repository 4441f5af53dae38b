#!/bin/bash
#SBATCH --nodes=1 --ntasks=1 --requeue --open-mode=append
# Adds up the shards of a count once their tasks have ended. Written by `queenly cluster`.
@SETTINGS@
cd "$dir" || exit
total=$("$queenly" merge .) || exit
echo "$total" >"total.$$" && mv "total.$$" total.txt
