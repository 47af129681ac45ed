"""Imported by the process from which workers are forked, so that each starts with the games loaded."""

from importlib import import_module

from paddock.boxes.loading import find_box
from paddock.titles.registry import titles

import_module("paddock.tables.runtime.bot_pool")
for title in titles():
    find_box(title)
