"""Schemathesis against the JSON routes of a server on loopback."""

import json
import os
import subprocess
import sys

import pytest

from tests.helpers.games import every_game
from tests.web.positions import opening

pytestmark = pytest.mark.process


def test_the_description_has_each_json_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {path.removeprefix("/api/tables"): sorted(methods) for path, methods in paths.items()} == {
        "": ["post"],
        "/{table_id}": ["delete", "get"],
        "/{table_id}/moves": ["post"],
        "/{table_id}/undo": ["post"],
        "/{table_id}/take-back": ["post"],
        "/{table_id}/resign": ["post"],
        "/{table_id}/result": ["get"],
    }


@pytest.mark.slow
@every_game
def test_schemathesis_finds_no_server_error(house, tmp_path, game):
    # A real table and token take it past the 404 and the 401. A guest's can't delete the table.
    guest = house.seat(opening(game))[1]
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\ntable_id = {json.dumps(guest.id)}\n")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{house.url}/openapi.json"]
    command += ["--checks=not_a_server_error,status_code_conformance,response_schema_conformance"]
    command += ["--max-examples=50", f"--seed={len(game)}", f"--header=Authorization: Bearer {guest.key}"]
    environment = os.environ | {"no_proxy": "*", "PYTHONUTF8": "1"}
    run = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 8" in run.stdout
