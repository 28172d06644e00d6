#!/bin/sh
# Submits the shards as one job array, and their merge to follow it. Arguments go to both calls of
# sbatch, as in: sh submit.sh --partition=short --time=30
set -eu
cd "$(dirname "$0")"

array=$(sbatch --parsable "$@" grade.sbatch)
array=${array%%;*}
# After any ending, not only a good one: a merge that names the missing shard beats one that never starts.
merge=$(sbatch --parsable --dependency="afterany:$array" "$@" merge.sbatch)
echo "The shards are job $array, and the merge is job ${merge%%;*}. Their logs are in $PWD."
