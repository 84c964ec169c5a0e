"""Load tests and benchmarks. The tests may import these modules, and these never import the tests."""
