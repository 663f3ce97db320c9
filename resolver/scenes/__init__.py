"""Builds a board and a few actions from an ability's tree, so that the ability can be seen at work."""
