"""The words of a call: what each can mean, and the phrases and clauses that they make. It knows no card."""
