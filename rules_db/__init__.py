"""The library: cards, rule documents, glossary and rulings. Private to the product."""
