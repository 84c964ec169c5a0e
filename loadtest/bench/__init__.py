"""The side-by-side benchmark. Run it with `make bench`; docs/design/performance.md gives the method."""
