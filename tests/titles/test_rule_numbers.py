"""Each step of Paddock's own games cites a numbered rule, and each number that is cited is in docs/rules."""

import ast
import re
import sys
from pathlib import Path

import pytest

from paddock.boxes.loading import find_box
from paddock.titles.registry import titles

ROOT = Path(__file__).parents[2]
NUMBER = r"[A-Z]\d+[a-z]?"
OURS = [title for title in titles() if title.game.__module__.startswith("paddock.")]
pytestmark = pytest.mark.parametrize("title", OURS, ids=lambda title: title.name)


def defined(title):
    pages = [path.read_text(encoding="utf-8") for path in (ROOT / "docs/rules").glob(f"{title.name}*.md")]
    return re.findall(rf"^- \*\*({NUMBER})\.\*\*", "\n".join(pages), re.M)


def cited(text):
    lists = re.findall(rf"\b[Rr]ules?\s+((?:{NUMBER}(?:,\s+|\s+and\s+|\s+to\s+)?)+)", text)
    return {number for numbers in lists for number in re.findall(NUMBER, numbers)}


def docstring(step):
    """Read from the source, since compiled classes have none."""
    kind = type(step)
    built = Path(sys.modules[kind.__module__].__file__)
    source = built.with_name(f"{built.name.partition('.')[0]}.py").read_text(encoding="utf-8")
    classes = [node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]
    return next(ast.get_docstring(node) or "" for node in classes if node.name == kind.__name__)


def test_no_number_is_defined_twice(title):
    numbers = defined(title)
    assert numbers
    assert len(numbers) == len(set(numbers))


def test_each_step_cites_a_rule(title):
    box = find_box(title)
    steps = {step for setting in title.every_setting(box) for step in title.open(box, setting).steps.values()}
    assert sorted(step.name for step in steps if not cited(docstring(step))) == []


def test_the_source_cites_each_rule_and_no_other(title):
    source = "\n".join(path.read_text(encoding="utf-8") for path in title.folder.rglob("*.py"))
    assert cited(source) == set(defined(title))


def test_each_rule_in_the_name_of_a_test_is_defined(title):
    tests = "\n".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "tests" / title.name).rglob("*.py")
    )
    prefixes = re.findall(r"def test((?:_[a-z]\d+[a-z]?(?=_))+)", tests)
    numbers = {number.capitalize() for prefix in prefixes for number in prefix.split("_")[1:]}
    # Other letters begin the ids of components, such as the news card N1.
    rules = {number for number in numbers if number[0] in {known[0] for known in defined(title)}}
    assert rules
    assert rules - set(defined(title)) == set()
