"""A real server under load on loopback, beside a bare relay. Linux only: `python -m benchmarks.load`."""
