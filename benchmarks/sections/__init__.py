"""The benchmark's sections. `benchmarks.frame` says what one is."""
