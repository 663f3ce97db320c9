"""Answers. The names exported here are the Python API."""
