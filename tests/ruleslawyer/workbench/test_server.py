"""Who is let in, and what becomes of the processes."""

import http.client
import time
from urllib.parse import urlsplit

import psutil
import pytest

from ruleslawyer._engine.new_project import start_project
from ruleslawyer._support.limits import IMPORT_BYTES

pytestmark = pytest.mark.slow


def asked(address, path=None, method="GET", body=None, **headers):
    url = urlsplit(address)
    connection = http.client.HTTPConnection(url.netloc, timeout=100)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, path or f"{url.path}?{url.query}", body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


def test_only_its_own_pages_with_its_token_are_answered(address):
    status, _, headers = asked(address)
    cookie, port = headers["Set-Cookie"].partition(";")[0], urlsplit(address).port
    assert status == 200 and "HttpOnly" in headers["Set-Cookie"]
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert asked(address, "/", Cookie=cookie, Origin=f"http://127.0.0.1:{port}")[0] == 200
    refused = [
        asked(address, "/"),
        asked(address, "/static/workbench.js"),
        asked(address, "/?token=%C3%A9"),
        asked(address, Host=f"example.org:{port}"),
        asked(address, Origin="http://example.org"),
        asked(address, "/books", "POST", Cookie=cookie, Origin=f"http://127.0.0.1:{port + 1}"),
        asked(address, "/books", "POST", Cookie=cookie, Origin="null"),
        asked(address, "/", Cookie=cookie, Sec_Fetch_Site="same-site"),
    ]
    assert [status for status, *_ in refused] == [403] * len(refused)


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(address):
    assert asked(address, method="POST", Content_Length=str(2 * IMPORT_BYTES))[0] == 413


def test_it_listens_on_loopback_outlives_its_worker_and_leaves_no_process(serving, tmp_path):
    start_project("sound", tmp_path)
    rules = start_project("wrecked", tmp_path).rules
    (rules / "__init__.py").write_text("import os\nos._exit(3)\n")
    with serving(tmp_path) as (address, process):
        token, own = urlsplit(address).query, psutil.Process(process.pid)
        assert {each.laddr.ip for each in own.net_connections()} == {"127.0.0.1"}
        status, page, _ = asked(address, f"/games/wrecked/?{token}")
        assert status == 500 and "started afresh" in page
        assert asked(address, f"/games/sound/errata/roomier-hexes?{token}")[0] == 200
        children = own.children(recursive=True)
        process.kill()
    for _ in range(200):
        if not (left := [each for each in children if _is_running(each)]):
            break
        time.sleep(0.1)
    assert len(children) > 2 and not left


def _is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_port_that_is_taken_is_explained(address, command):
    ran = command("workbench", "--no-browser", "--port", urlsplit(address).port)
    assert ran.status == 2 and "Choose another with --port" in ran
