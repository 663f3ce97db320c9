"""The rules that show in no scene, as a table of claims: what may be looked at, set-up, deck building, and the like."""

from resolver.claims.table import Claim, claim_for

__all__ = ["Claim", "claim_for"]
