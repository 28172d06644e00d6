#!/bin/sh
#SBATCH --job-name=signpost-merge
#SBATCH --output=merge.log
set -eu
for number in $(seq @SHARDS@); do
    set -- "$@" "$PWD/shard-$number"
done
cd @FOLDER@
exec @PROGRAM@ merge "$@" @MERGE@
