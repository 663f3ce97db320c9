"""The command that starts the web app."""

import socket
import sys
from contextlib import suppress

import click

from cli.output import bold
from resolver import Judge, JudgeError

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::")


@click.command(epilog="Example: lorcana-judge serve --host 0.0.0.0")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones on your network connect.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 takes any free port.")
@click.option("--proxy", metavar="ADDRESS", help="Trust the X-Forwarded headers of the HTTPS proxy at this address.")
@click.pass_obj
def serve(judge: Judge, host: str, port: int, proxy: str | None) -> None:
    """Start the web app."""
    from web.server import listen, port_of

    try:
        server = listen(judge, host, port, proxy)
    except JudgeError as error:
        raise click.ClickException(error.message) from None
    name = _own_address() if host in _EVERY_ADDRESS else host
    address = f"http://{f'[{name}]' if ':' in name else name}:{port_of(server)}/"
    click.echo(f"Lorcana Judge is at {bold(address)} (Ctrl+C stops it)")
    if host not in _LOOPBACK:
        _show_qr_code(address)
    server.run()


def _own_address() -> str:
    """This computer's address on its network. Some Linux systems only know a loopback one, but answer to NAME.local."""
    name = socket.gethostname()
    with suppress(OSError, StopIteration):
        return next(address for address in socket.gethostbyname_ex(name)[2] if not address.startswith("127."))
    return f"{name.removesuffix('.local')}.local"


def _show_qr_code(address: str) -> None:
    import segno

    click.echo("Phones on the same network can scan this:")
    segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    sys.stdout.flush()
