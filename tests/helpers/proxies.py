"""Real Caddy and nginx on loopback, with the files in deploy/."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.helpers.checkouts import ROOT
from tests.helpers.servers import eventually

DEPLOY = ROOT / "deploy"
# A reserved name that Paddock does not take for a private one.
NAME = "games.paddock.test"
# Caddy asks nobody for a certificate or about one, trusts no root of its own, and has no admin port.
CADDY_OPTIONS = """{
	admin off
	auto_https off
	ocsp_stapling off
	skip_install_trust
}
"""
NGINX_MAIN = """daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def make_certificate(folder):
    """Writes fullchain.pem and privkey.pem, and returns the first."""
    key = "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"
    subject = "-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"
    command = ["openssl", "req", "-x509", *key, *subject, "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


def filled_in(file, changes):
    text = (DEPLOY / file).read_text(encoding="utf-8")
    for shipped, ours in changes.items():
        assert shipped in text, f"{file} no longer has {shipped!r}"
        text = text.replace(shipped, ours)
    return text


def caddy(folder, port, upstreams):
    """Runs the Caddyfile for one process or for several, with the certificate that is in the folder."""
    changes = {"\treverse_proxy": "\tbind 127.0.0.1\n\ttls fullchain.pem privkey.pem\n\treverse_proxy"}
    variables = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    if len(upstreams) == 1:
        site = filled_in("Caddyfile", changes)
        variables |= {"DOMAIN": f"{NAME}:{port}", "UPSTREAM": upstreams[0]}
    else:
        changes["games.example.org"] = f"{NAME}:{port}"
        changes["127.0.0.1:8642 127.0.0.1:8643"] = " ".join(upstreams)
        site = filled_in("Caddyfile.several", changes)
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + site, encoding="utf-8")
    return _listening([_find("caddy"), "run", "--config", "Caddyfile"], folder, port, variables)


def nginx(folder, port, upstreams):
    """Runs nginx.conf, with the certificate that is in the folder."""
    line = "server {} max_fails=0;"
    changes = {
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "games.example.org": NAME,
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        # Not every machine has IPv6.
        "listen [::]": "# listen [::]",
        line.format("127.0.0.1:8642"): "\n".join(map(line.format, upstreams)),
    }
    return nginx_with(filled_in("nginx.conf", changes), folder, port)


def nginx_with(site, folder, port):
    (folder / "site.conf").write_text(site, encoding="utf-8")
    (folder / "nginx.conf").write_text(NGINX_MAIN, encoding="utf-8")
    return _listening([_find("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port, {})


def _find(program):
    unpacked = ROOT / ".nox" / "proxies" / "usr"
    places = [str(unpacked / "bin"), str(unpacked / "sbin"), *os.get_exec_path(), "/usr/sbin"]
    found = shutil.which(program, path=os.pathsep.join(places))
    assert found, f"{program} is not installed: scripts/test.py --all installs it."
    return found


@contextmanager
def _listening(command, folder, port, variables):
    def is_listening():
        assert process.poll() is None, "the proxy has stopped"
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(command, cwd=folder, env=variables) as process:
        try:
            eventually(is_listening)
            yield
        finally:
            process.kill()
