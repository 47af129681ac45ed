"""A whole game of each title in Firefox and in WebKit, from the form to the results."""

import random
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.browser.looks.audit import SCRIPT
from tests.browser.others.browsers import BROWSERS
from tests.helpers.games import GAMES

pytestmark = [pytest.mark.browser, pytest.mark.slow]

FIRST_CLICKS, CLICKS_TO_MIDWAY, MOST_CLICKS, CLICKS_A_SCRIPT = 6, 20, 1000, 10
TWO_PLAYERS = '[name="players"][value="2"]'
LAPTOP, NARROW = (1366, 740), (500, 800)
HELPERS = SCRIPT + Path(__file__).with_name("table.js").read_text(encoding="utf-8")
MISFITS = "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0](misfits(false))))"


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request, tmp_path_factory):
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_script_timeout(120)
        yield driver


def until(driver, script):
    return WebDriverWait(driver, 60, poll_frequency=0.1).until(lambda _: driver.execute_script(script))


def mood(driver):
    return until(driver, "return ['turn', 'over'].find((mood) => mood === document.body?.dataset.mood)")


def arrive(driver):
    mood(driver)
    driver.execute_script(HELPERS)


def click(driver, element):
    # WebKit's driver doesn't scroll a panel to what it clicks.
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center', inline: 'center' })", element)
    element.click()


def play(driver, clicks):
    """Makes random choices with the pointer, and stops early if the game ends."""
    luck = random.Random(1)
    for _ in range(clicks):
        if mood(driver) == "over":
            break
        # Among a board's many squares, the button that ends a drawing would seldom be chosen.
        kind = luck.choice(until(driver, "return waysOn()"))
        click(driver, luck.choice(kind))
    mood(driver)
    assert driver.execute_script("return errors") == []


def faults_in(driver, position):
    driver.find_element(By.TAG_NAME, "body").send_keys(Keys.ESCAPE)
    faults = [f"{position}: no height: {region}" for region in driver.execute_script("return flatRegions()")]
    for size in (NARROW, LAPTOP):
        driver.set_window_size(*size)
        until(driver, f"return Math.abs(innerWidth - {size[0]}) < 30")
        faults += [f"{size[0]} wide, {position}: {fault}" for fault in driver.execute_async_script(MISFITS)]
    return faults


def play_on(driver, clicks):
    """Makes random choices from within the page, a few to each script, since a script's time is limited."""
    for _ in range(clicks // CLICKS_A_SCRIPT):
        if mood(driver) == "over":
            break
        driver.execute_async_script("playOn(arguments[0]).then(arguments[1])", CLICKS_A_SCRIPT)
    mood(driver)
    assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_with_all_of_it_drawn(driver, url, name):
    driver.set_window_size(*LAPTOP)
    driver.get(f"{url}/games/{name}/new")
    # Two is the fewest with a rival's park to draw.
    driver.execute_script("arguments[0].click()", driver.find_element(By.CSS_SELECTOR, TWO_PLAYERS))
    Select(driver.find_element(By.NAME, "kind-1")).select_by_value("easy")
    field = driver.find_element(By.ID, "name-0")
    field.clear()
    field.send_keys("Ann", Keys.ENTER)
    arrive(driver)
    lines = len(driver.find_elements(By.CSS_SELECTOR, "#log li"))
    play(driver, FIRST_CLICKS)
    assert len(driver.find_elements(By.CSS_SELECTOR, "#log li")) > lines
    faults = faults_in(driver, "early")

    play_on(driver, CLICKS_TO_MIDWAY)
    faults += faults_in(driver, "midway")
    # Confirming each turn would take half as long again.
    driver.execute_script("document.getElementById('confirms').click()")
    play_on(driver, MOST_CLICKS)
    assert mood(driver) == "over"
    assert "Ann" in driver.find_element(By.ID, "table").get_property("innerText")
    faults += faults_in(driver, "end")
    assert not faults, "\n".join(faults)
