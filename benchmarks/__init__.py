"""Speed against the project's targets. Run `python -m benchmarks` from a checkout."""
