"""Reading the certificate and its key, and saying what is wrong with them."""

from pathlib import Path

from click import ClickException
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from OpenSSL import SSL

from server.hosting.public_address import TLS_CERT, TLS_KEY, Hosting


def context(hosting: Hosting) -> SSL.Context:
    """Return a TLS context for the certificate and key, or raise a ClickException."""
    try:
        own, *chain = x509.load_pem_x509_certificates(_read(hosting.certificate, TLS_CERT))
    except ValueError as error:
        raise ClickException(
            f"{hosting.certificate} holds no certificate. {TLS_CERT} must name a PEM file, "
            "such as fullchain.pem."
        ) from error
    try:
        key = load_pem_private_key(_read(hosting.key, TLS_KEY), password=None)
    except (TypeError, ValueError) as error:
        raise ClickException(
            f"{hosting.key} holds no private key that can be read. {TLS_KEY} must name a PEM "
            "file with no passphrase, such as privkey.pem."
        ) from error
    if key.public_key() != own.public_key():
        raise ClickException(
            f"The key in {hosting.key} is not that of the first certificate in "
            f"{hosting.certificate}. Use the two that were issued together."
        )
    made = SSL.Context(SSL.TLS_SERVER_METHOD)
    made.set_min_proto_version(SSL.TLS1_2_VERSION)
    try:
        made.use_certificate(own)
        for issuer in chain:
            made.add_extra_chain_cert(issuer)
        made.use_privatekey_file(hosting.key)
    except SSL.Error as error:
        raise ClickException(
            f"OpenSSL will not use {hosting.certificate}: {error}. Have a new one issued."
        ) from error
    return made


def _read(file: str, variable: str) -> bytes:
    try:
        return Path(file).read_bytes()
    except OSError as error:
        raise ClickException(
            f"Cannot read {file}: {error.strerror}. {variable} must name a file that the "
            "game's user can read."
        ) from error
