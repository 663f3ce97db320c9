import sqlite3
from contextlib import closing

from grammar.cards import nodes as n
from resolver.situations.tree_cache import TreeCache

TREES = (n.Action(n.Draw(1)),)


def test_trees_are_kept_by_edition(tmp_path):
    n.walk(TREES[0])
    TreeCache(tmp_path / "trees", "tree", "one").put({"text": TREES})
    assert TreeCache(tmp_path / "trees", "tree", "one").get("text") == TREES
    assert TreeCache(tmp_path / "trees", "tree", "two").get("text") is None


def test_a_damaged_file_is_started_afresh(tmp_path):
    (tmp_path / "trees").write_bytes(b"not a database" * 100)
    cache = TreeCache(tmp_path / "trees", "tree", "one")
    assert cache.get("text") is None
    cache.put({"text": TREES})
    assert cache.all() == {"text": TREES}


def test_a_damaged_tree_is_a_miss(tmp_path):
    cache = TreeCache(tmp_path / "trees", "tree", "one")
    cache.put({"text": TREES})
    with closing(sqlite3.connect(tmp_path / "trees")) as db, db:
        [(kept,)] = db.execute("SELECT trees FROM tree")
        db.execute("UPDATE tree SET trees = ?", [kept[:20] + bytes([kept[20] ^ 1]) + kept[21:]])
    assert (cache.get("text"), cache.all()) == (None, {})
