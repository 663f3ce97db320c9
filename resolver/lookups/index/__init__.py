"""The index that finds passages by what players mean, whatever words they use."""
