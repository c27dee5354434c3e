"""The variables for public hosting, and the addresses that come of them."""

import pytest
import trustme
from cryptography.hazmat.primitives import serialization

from server.hosting.deployment import Deployment
from server.hosting.public_address import HOSTS, PROXY_URL, TLS_CERT, TLS_KEY, Hosting
from server.portal.tls import Encryption
from tests.support.live import one_line

TLS = {HOSTS: "angels.test", TLS_CERT: "cert.pem", TLS_KEY: "key.pem"}


@pytest.mark.parametrize(
    ("variables", "page", "socket"),
    [
        ({HOSTS: "angels.test"}, "http://angels.test:4001", "ws://angels.test:4002"),
        (TLS, "https://angels.test:4001", "wss://angels.test:4002"),
        ({PROXY_URL: "HTTPS://Play.test:443/"}, "https://play.test", "wss://play.test/socket"),
        (
            {**TLS, PROXY_URL: "http://play.test:81"},
            "http://play.test:81",
            "ws://play.test:81/socket",
        ),
    ],
)
def test_the_page_and_its_socket_are_where_players_reach_them(tmp_path, variables, page, socket):
    hosting = Hosting.read(variables)
    deployment = Deployment(tmp_path, 4000, "0.0.0.0", hosting)
    assert deployment.page_address(hosting.names) == page
    assert deployment.socket_address("angels.test") == socket
    assert Hosting.read(hosting.environment()) == hosting


@pytest.mark.parametrize(
    "url", ["play.test", "ftp://play.test", "https://play.test/angels", "https://play.test:x"]
)
def test_a_proxys_address_must_be_a_whole_site(on_sqlite, url):
    assert f"{PROXY_URL} must be" in one_line(on_sqlite.command("start", **{PROXY_URL: url}))


@pytest.fixture
def pems(tmp_path):
    authority = trustme.CA()
    ours, other = authority.issue_cert("localhost"), authority.issue_cert("localhost")
    ours.cert_chain_pems[0].write_to_path(tmp_path / "cert")
    ours.private_key_pem.write_to_path(tmp_path / "key")
    other.private_key_pem.write_to_path(tmp_path / "other")
    locked = serialization.load_pem_private_key(ours.private_key_pem.bytes(), None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"phrase"),
    )
    (tmp_path / "locked").write_bytes(locked)
    return lambda cert, key: {TLS_CERT: str(tmp_path / cert), TLS_KEY: key and str(tmp_path / key)}


@pytest.mark.parametrize(
    ("cert", "key", "cause"),
    [
        ("cert", "", "Set both"),
        ("gone", "key", f"No such file or directory. {TLS_CERT}"),
        ("cert", "gone", f"No such file or directory. {TLS_KEY}"),
        ("key", "cert", "holds no certificate"),
        ("cert", "cert", "holds no private key"),
        ("cert", "locked", "with no passphrase"),
        ("cert", "other", "issued together"),
    ],
)
def test_a_certificate_that_cannot_be_used_is_refused(on_sqlite, pems, cert, key, cause):
    assert cause in one_line(on_sqlite.command("start", **pems(cert, key)))


def test_a_bad_renewal_leaves_the_old_certificate_in_use(pems, tmp_path):
    encryption = Encryption(Hosting.read(pems("cert", "key")))
    old = encryption.getContext()
    (tmp_path / "other").replace(tmp_path / "key")
    encryption.renew()
    assert encryption.getContext() is old
