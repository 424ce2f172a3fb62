"""Work in a private .venv, which is made on first use and made again if it is damaged.

python run.py [ARGS]   opens the board, or runs a warboard command
python run.py test     runs the tests
python run.py bundle   builds a program that needs no Python, in dist/
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "unfinished"  # is there while .venv is being changed, so that an interruption shows


def has(module: str) -> bool:
    """Whether .venv's Python starts, and finds a module there."""
    check = f"import sys, {module}; sys.exit(sys.prefix == sys.base_prefix)"
    try:
        return subprocess.call([str(PYTHON), "-I", "-c", check], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_venv() -> None:
    if VENV.exists():
        PYTHON.unlink(missing_ok=True)  # first, so that a half-deleted .venv cannot pass for a sound one
        shutil.rmtree(VENV)
    VENV.mkdir()
    UNFINISHED.touch()
    # Copies of some Pythons abort on macOS, and links need special rights on Windows.
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def install(lock: str) -> None:
    """Install the locked versions, unless they are what was installed last time."""
    inputs = [*sorted(ROOT.glob("*.lock")), ROOT / "pyproject.toml"]
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"{lock}.installed"
    interrupted = UNFINISHED.exists()
    if not interrupted and stamp.exists() and stamp.read_text() == wanted and has("warboard"):
        return
    print("Installing warboard's libraries into .venv. This happens once.", file=sys.stderr)
    fresh = interrupted or not has("pip._internal.cli.main")
    if fresh:
        make_venv()
    UNFINISHED.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if code := subprocess.call([*pip, "-r", lock, "-e", "."], cwd=ROOT, stdout=sys.stderr):
        if code > 0 and not fresh:
            UNFINISHED.unlink()  # pip gave up by itself, perhaps offline, and what worked still does
        sys.exit(
            "The libraries could not be installed; pip's reason is above. README.md says what they need."
        )
    stamp.write_text(wanted)
    UNFINISHED.unlink()


def bundle() -> int:
    command = [str(PYTHON), "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "warboard.spec"]
    print("Building the program. This takes a few minutes.", file=sys.stderr)
    if code := subprocess.call(command, cwd=ROOT):
        return code
    print(f"Made {ROOT / 'dist' / ('warboard.app' if sys.platform == 'darwin' else 'warboard')}")
    return 0


def main(args: list[str]) -> int:
    # PyYAML has no build for Python 3.11 on Windows on Arm.
    least = (3, 12) if sysconfig.get_platform() == "win-arm64" else (3, 11)
    if sys.version_info < least:
        sys.exit(f"warboard needs Python {least[0]}.{least[1]} or later.")
    locks = {"test": "requirements-dev.lock", "bundle": "requirements-bundle.lock"}
    task = args[0] if args else ""
    if task == "bundle" and args[1:]:
        sys.exit("`python run.py bundle` takes no arguments. It builds a program for this system, in dist/.")
    try:
        install(locks.get(task, "requirements.lock"))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. The next start will install the libraries again.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be made: {error}")
    if task == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", *args[1:]], cwd=ROOT)
    if task == "bundle":
        return bundle()
    command = [str(PYTHON), "-m", "warboard", *args]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that ending this process ends the board
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
