"""Try an installed warboard as a user would. Run it from an empty folder, with that installation's Python."""

import json
import subprocess
import sys
from pathlib import Path

from warboard.ui.app import application
from warboard.ui.main_window import MainWindow


def warboard(*args: str) -> str:
    return subprocess.check_output([Path(sys.executable).with_name("warboard"), *args], text=True)


assert json.loads(warboard("play", "hill-giants", "--seed", "1", "-o", "played.yaml", "--json"))["turns"] > 0
warboard("export", "played.yaml", "map.png")
assert Path("map.png").read_bytes().startswith(b"\x89PNG")
assert json.loads(warboard("forecast", "hill-giants", "--runs", "8", "--seed", "1", "--json"))["runs"] == 8
assert len(json.loads(warboard("library", "--json"))["units"]) > 300

app, window = application(), MainWindow()
window.show()
window.load_features()
assert window.open("river-crossing")
window.table["rules"].trigger()
app.processEvents()
assert len(window.board.canvas.view.tokens) > 30
window.close()
print("The installed warboard opens, plays, exports and forecasts.")
