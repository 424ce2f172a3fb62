"""Open the board (`python run.py [ARGS]`) or run the tests (`python run.py test`) in a private .venv."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(lock: str) -> None:
    """Install the locked versions, unless they are what was installed last time."""
    inputs = [*sorted(ROOT.glob("*.lock")), ROOT / "pyproject.toml"]
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"{lock}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing warboard's libraries into .venv. This happens once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", lock, "-e", "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed; pip's reason is above.")
    stamp.write_text(wanted)


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("warboard needs Python 3.11 or later.")
    if args[:1] == ["test"]:
        install("requirements-dev.lock")
        return subprocess.call([str(PYTHON), "-m", "pytest", *args[1:]], cwd=ROOT)
    install("requirements.lock")
    command = [str(PYTHON), "-m", "warboard", *args]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that ending this process ends the board
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
