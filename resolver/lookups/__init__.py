"""Look-ups: cards, rules, terms and search."""
