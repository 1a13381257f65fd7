"""Prints the address of a two-worker Dask cluster on loopback, and keeps it until input ends."""

import sys

from distributed import LocalCluster

if __name__ == "__main__":
    with LocalCluster(host="127.0.0.1", n_workers=2, dashboard_address=None) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdin.read()
