"""Benchmarks, as ratios within one run. docs/measurements.md explains each."""
