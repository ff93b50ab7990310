"""The proxy and the apps of docker-compose.yml, as plain processes on loopback."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support import programs
from tests.support.server import ROOT, free_port, wait_until

HOST = "station.test"
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def environment_of(service, **chosen):
    def filled(value):
        return re.sub(r"\$\{(\w+):[-?]([^}]*)\}", lambda m: chosen.get(m[1], m[2]), value)

    return {name: filled(value) for name, value in SERVICES[service]["environment"].items()}


def write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={HOST}")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(HOST)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + secret)


class Proxy:
    def __init__(self, folder):
        self.folder, self.port, self.pem = folder, free_port(), folder / "site.pem"
        self.host = f"{HOST}:{self.port}"
        self.url = f"https://{self.host}"
        write_certificate(self.pem)
        self.trust = ssl.create_default_context(cafile=self.pem)

    @contextmanager
    def running(self, ports):
        if not shutil.which("caddy"):
            programs.missing("Caddy is not installed.")
        on_loopback = f"admin off\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
        config = (ROOT / "deploy/Caddyfile").read_text().replace("admin off", on_loopback)
        (self.folder / "Caddyfile").write_text(config)
        command = [
            part.replace("/etc/caddy", str(self.folder)) for part in SERVICES["proxy"]["command"]
        ]
        tls = f"{self.pem} {self.pem}"
        env = environment_of("proxy", WAYSTATION_HOST=self.host, WAYSTATION_TLS=tls) | {
            "WAYSTATION_APPS": " ".join(f"127.0.0.1:{port}" for port in ports),
            "HOME": str(self.folder),
            "PATH": os.environ["PATH"],
        }
        with subprocess.Popen(command, env=env) as process:
            try:
                wait_until(self._is_up, "the proxy")
                yield self
            finally:
                process.kill()

    def _is_up(self):
        try:
            return self.request("/healthz").status == 200
        except OSError:
            return False

    def connection(self, source="127.0.0.1"):
        return socket.create_connection(("127.0.0.1", self.port), 20, (source, 0))

    def request(self, path, body=None, headers=(), source="127.0.0.1"):
        client = http.client.HTTPConnection(self.host)
        with self.trust.wrap_socket(self.connection(source), server_hostname=HOST) as client.sock:
            client.request("GET" if body is None else "POST", path, body, dict(headers))
            response = client.getresponse()
            response.text = response.read().decode()
            return response
