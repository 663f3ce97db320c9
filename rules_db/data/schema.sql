CREATE TABLE fact (key TEXT PRIMARY KEY, value TEXT NOT NULL);  -- JSON

-- The compressed text of each file read. Every release must be able to read this table, to rebuild the rest from it.
CREATE TABLE source (text BLOB NOT NULL);

CREATE TABLE card (full_name TEXT PRIMARY KEY, quest INTEGER NOT NULL, record TEXT NOT NULL);

-- A card's full name and its aliases, folded. `bare` is the name without the version.
CREATE TABLE card_name (key TEXT NOT NULL, words TEXT NOT NULL, bare TEXT NOT NULL, full_name TEXT NOT NULL, quest INTEGER NOT NULL);
CREATE INDEX card_name_key ON card_name (key);

-- One row of JSON: all that cards can be loosely called by, and how ordinary each word is.
CREATE TABLE naming (survey TEXT NOT NULL);

-- In document order. The rules and glossaries of other CR versions are not `current`.
CREATE TABLE passage (
    id INTEGER PRIMARY KEY,
    doc TEXT NOT NULL,
    ref TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    examples TEXT NOT NULL,
    edition TEXT NOT NULL,
    official INTEGER NOT NULL,
    heading INTEGER NOT NULL,
    current INTEGER NOT NULL
);
CREATE INDEX passage_ref ON passage (doc, ref);

-- The cards that a ruling is about or names.
CREATE TABLE mention (full_name TEXT NOT NULL, passage INTEGER NOT NULL, PRIMARY KEY (full_name, passage));

-- Current passages, by passage id. `extra` has the examples, the digest's line and the words for the symbols.
CREATE VIRTUAL TABLE passage_index USING fts5 (title, text, extra, tokenize = 'porter unicode61 remove_diacritics 2');

-- What `define` knows: each folded spelling of a term, with the passage that defines it.
CREATE VIRTUAL TABLE term USING fts5 (words, passage UNINDEXED, tokenize = 'porter unicode61');
