"""The prover's hints, worked out in a process of their own."""
