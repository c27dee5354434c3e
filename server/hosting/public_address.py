"""How players on other machines reach a game: its names, its certificate, its reverse proxy."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from click import ClickException

HOSTS, PROXY_URL = "STREET_ANGELS_HOSTS", "STREET_ANGELS_PROXY_URL"
TLS_CERT, TLS_KEY = "STREET_ANGELS_TLS_CERT", "STREET_ANGELS_TLS_KEY"

# Where a proxy serves the websocket, since it has one port for that and the page.
SOCKET_PATH = "/socket"
USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class Hosting:
    """The host names, certificate and proxy that a game's variables give it."""

    hosts: tuple[str, ...] = ()
    certificate: str = ""
    key: str = ""
    # As a browser gives it in `Origin`.
    proxy: str = ""

    @classmethod
    def read(cls, variables: Mapping[str, str]) -> "Hosting":
        hosts = tuple(variables.get(HOSTS, "").replace(",", " ").split())
        files = [str(Path(x).absolute()) for x in map(variables.get, (TLS_CERT, TLS_KEY)) if x]
        if len(files) == 1:
            raise ClickException(f"TLS needs both {TLS_CERT} and {TLS_KEY}. Set both, or neither.")
        certificate, key = files or ("", "")
        proxy = variables.get(PROXY_URL, "")
        return cls(hosts, certificate, key, proxy and _origin(proxy))

    def environment(self) -> dict[str, str]:
        """Return the variables from which `read` would make this again."""
        return {
            HOSTS: ",".join(self.hosts),
            TLS_CERT: self.certificate,
            TLS_KEY: self.key,
            PROXY_URL: self.proxy,
        }

    @property
    def names(self) -> tuple[str, ...]:
        """The game's host names, the one to give players first."""
        proxy = urlsplit(self.proxy).hostname
        return (*self.hosts, proxy) if proxy else self.hosts

    @property
    def web_scheme(self) -> str:
        """The scheme of the game's own two web ports. A proxy, if any, does the encrypting."""
        return "https" if self.certificate and not self.proxy else "http"


def _origin(url: str) -> str:
    """Return a proxy's URL as a browser gives it in `Origin`, or raise a ClickException."""
    refusal = ClickException(
        f"{PROXY_URL} must be the address that players open, with no path, such as "
        f"https://angels.example.org. It is '{url}'."
    )
    try:
        site = urlsplit(url.lower())
        port = site.port
    except ValueError as error:
        raise refusal from error
    extra = site.path.strip("/") or site.query or site.fragment or site.username
    if extra or not (site.scheme in USUAL_PORTS and site.hostname):
        raise refusal
    host = site.netloc.removesuffix(f":{port}") if port == USUAL_PORTS[site.scheme] else site.netloc
    return f"{site.scheme}://{host}"
