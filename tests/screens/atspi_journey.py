"""Plays the desktop game through AT-SPI. atspi.test.js gives it a display and a session bus."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

MAZE = "#v2/size=5x1/generator=empty/seed=1/end"
# Less than the minute after which the game wakes by itself.
PATIENCE_SECONDS = 45

heard: list[str] = []


def rest(seconds: float) -> None:
    """Takes in events meanwhile."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.02)


def until(wanted: Callable[[], Any], what: str) -> Any:
    limit = time.monotonic() + PATIENCE_SECONDS
    while not (found := wanted()):
        assert time.monotonic() < limit, f"no {what}; heard {heard}"
        rest(0.2)
    return found


def everything(node: Any) -> Iterator[Any]:
    yield node
    for child in filter(None, node):
        yield from everything(child)


def find(role: int, name: str) -> Any:
    def look() -> Any:
        try:
            nodes = everything(pyatspi.Registry.getDesktop(0))
            return [next(it for it in nodes if it.getRole() == role and it.name == name)]
        except (StopIteration, GLib.Error):
            # A node can go while it is being read.
            return None

    return until(look, name)[0]


def hear(pattern: str) -> None:
    until(lambda: re.search(pattern, " ".join(heard)), pattern)
    heard.clear()


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def arrive_as_a_screen_reader() -> None:
    call = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    call += " org.freedesktop.DBus.Properties.Set string:org.a11y.Status"
    call += " string:ScreenReaderEnabled variant:boolean:true"
    subprocess.run(["dbus-send", *call.split()], check=True, capture_output=True)
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )


def journey() -> None:
    window = until(lambda: xdotool("search", "--onlyvisible", "--class", "mazewright"), "window")
    xdotool("windowfocus", "--sync", window)
    until(lambda: re.search("solution.$", xdotool("getwindowname", window)), "rest")
    rest(2)
    arrive_as_a_screen_reader()

    width = find(pyatspi.ROLE_SLIDER, "Width").queryValue()
    assert width.currentValue == 5
    rest(3)
    width.currentValue = 4
    hear("Goal: right 3")
    assert find(pyatspi.ROLE_CANVAS, "Maze").getState().contains(pyatspi.STATE_FOCUSED)
    for key, answer in [
        ("Up", "Wall"),
        ("Right", "1,0. Open: right 2, left 1"),
        ("Right", "2,0"),
        ("Right", "You reached the goal"),
    ]:
        xdotool("key", key)
        hear(answer)

    rest(3)
    find(pyatspi.ROLE_TOGGLE_BUTTON, "Compare").queryAction().doAction(0)
    hear("each expanded")
    first_count = find(pyatspi.ROLE_TABLE, "A*: counts")[1]
    assert [cell.name for cell in first_count] == ["cells expanded", "4"]
    find(pyatspi.ROLE_PUSH_BUTTON, "Step back").queryAction().doAction(0)
    hear(r"A\* took 2,0, f 3; opened 3,0")

    find(pyatspi.ROLE_COMBO_BOX, "Generator: Empty")
    find(pyatspi.ROLE_PUSH_BUTTON, "Options, collapsed")
    save = find(pyatspi.ROLE_PUSH_BUTTON, "Save")
    save.queryAction().doAction(0)
    title = find(pyatspi.ROLE_ENTRY, "Title")
    title.queryComponent().grabFocus()
    until(lambda: title.getState().contains(pyatspi.STATE_FOCUSED), "focus")
    xdotool("type", "Rosa")
    until(lambda: title.queryText().getText(0, -1) == "Rosa", "title")
    find(pyatspi.ROLE_PUSH_BUTTON, "Close").queryAction().doAction(0)
    again = find(pyatspi.ROLE_PUSH_BUTTON, "Save")
    until(lambda: again.getState().contains(pyatspi.STATE_FOCUSED), "focus on Save")
    assert again.path != save.path, "Orca would take it for the dead one"


game = subprocess.Popen([sys.argv[1], MAZE])
try:
    journey()
finally:
    game.kill()
