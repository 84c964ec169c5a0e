"""The side-by-side benchmark. Run it with `make bench`; docs/performance.md gives the method."""
