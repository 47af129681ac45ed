"""The commands that fit a judge's weights."""

import sys
import tomllib

import pytest

from paddock.bots import fitting
from paddock.games.outback import fitting as outback_fitting
from paddock.titles.judge import fitted
from paddock.titles.registry import title_named


def run(module, monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["fitting", *map(str, arguments)])
    module.main()


@pytest.mark.lengthy
def test_the_first_line_of_a_fitted_forecast_repeats_it(tmp_path, monkeypatch):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    run(fitting, monkeypatch, "outback", "--games=10", "--out", first)
    arguments = first.read_text().splitlines()[0].partition("paddock.bots.fitting")[2].split()
    run(fitting, monkeypatch, *arguments, "--out", second)
    assert second.read_text() == first.read_text()
    forecast = tomllib.loads(first.read_text())["forecast"]
    assert forecast.keys() == fitted(title_named("outback").folder, "forecast").keys()


@pytest.mark.lengthy
def test_outbacks_leads_are_fitted_for_the_features_that_its_judge_reads():
    shipped = fitted(title_named("outback").folder, "duel", "leads.toml")
    assert outback_fitting.fit({2: 5}, 1).keys() == shipped.keys()


@pytest.mark.parametrize("name", ["weights.py", "no folder/fitted.toml"])
def test_a_slip_in_the_files_name_is_refused_before_any_game(tmp_path, monkeypatch, capsys, name):
    with pytest.raises(SystemExit):
        run(fitting, monkeypatch, "outback", "--out", tmp_path / name)
    assert "--out takes a .toml file" in capsys.readouterr().err
