"""Table talk: what a judge types about a game, read into typed clauses.

Text becomes words (`words`), words become phrases (`phrases.lark`), and phrases become clauses (`splitting`,
`clauses`) and questions (`questions.lark`). The caller marks the card names. Nothing here knows a game state.
"""
