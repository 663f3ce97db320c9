"""Situations described in plain English: the cards that they name, the table that they set, and the ruling."""

from resolver.english.mentions import Mention, find_mentions
from resolver.english.ruling import describes_situation, rule_on

__all__ = ["Mention", "describes_situation", "find_mentions", "rule_on"]
