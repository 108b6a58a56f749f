"""The prover: whether the exit stays in reach from every state that a party can get into."""

from crawler.authoring.proving.from_save import cannot_be_won
from crawler.authoring.proving.proof import BUDGET, Proof, Verdict, prove

__all__ = ["BUDGET", "Proof", "Verdict", "cannot_be_won", "prove"]
