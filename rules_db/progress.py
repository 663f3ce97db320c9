class Progress:
    """Hears what a sync is doing. This one is silent; a front end overrides what it wants to show."""

    def notice(self, text: str) -> None:
        """Something that the user should read."""

    def transfer(self, name: str, done: int, total: int | None) -> None:
        """`done` bytes of a download have arrived."""

    def compiling(self, done: int, total: int) -> None:
        """`done` card texts have been parsed."""
