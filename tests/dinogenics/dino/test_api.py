"""A DiNO's seat, as the JSON routes show it."""

import json
import re

import pytest

from tests.dinogenics.box.test_box import manual


@pytest.mark.process
def test_the_manuals_request_seats_one_person_before_two_dinos_that_move_at_once(client):
    (body,) = re.findall("```json\n(.*?)```", manual("api.md", "DinoGenics"), re.DOTALL)
    made = client.post("/api/tables", json=json.loads(body)).json()
    (token,) = made["tokens"]
    path, headers = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {token}"}
    first = client.get(path, headers=headers).json()["decision"]
    move = {"decision": first["id"], "action": "enclose a1"}
    parks = client.post(f"{path}/moves", json=move, headers=headers).json()["view"]["seats"]
    assert [park["dino"] and park["dino"]["level"] for park in parks] == [None, 4, 4]
    assert [len(park["fences"]) for park in parks] == [4, 4, 4]
    assert [key for key in parks[1]["dino"] if f"`{key}`" not in manual("api.md", "DinoGenics")] == []
