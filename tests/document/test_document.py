import errno
import os
import shutil
import sys
import threading
from types import SimpleNamespace

import pytest

from tests.files.examples import FORD, assert_same, edit, png
from warboard import files
from warboard.document import Conflict, Document, SaveFailed, errors, recoverable, settings
from warboard.document import document as document_module
from warboard.files import disk
from warboard.files.pictures import picture_hash
from warboard.files.ready import packaged


@pytest.fixture
def keep():
    """Close each document when the test ends."""
    documents = []
    yield lambda document: documents.append(document) or document
    for document in documents:
        document.close()


@pytest.fixture
def saved(tmp_path, keep):
    files.save(files.parse(FORD), tmp_path / "ford.yaml")
    return keep(Document.open(tmp_path / "ford.yaml"))


def wound(document, steps=1):
    edit(document.game, document.game.battle.units["giant"], lost=steps)


def fail_with(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_dirty_follows_the_history(saved):
    told = []
    saved.listeners.append(lambda: told.append(saved.dirty))
    wound(saved)
    saved.history.undo()
    saved.history.name_snapshot("Start", 0)
    saved.save()
    assert told == [True, False, True, False]
    assert_same(files.load(saved.path), saved.game)


def test_a_hand_written_file_is_not_saved_over_unasked(tmp_path, keep):
    path = tmp_path / "ford.yaml"
    path.write_text(FORD)
    document = keep(Document.open(path))
    assert (document.path, document.suggested_path(tmp_path / "else")) == (None, tmp_path / "ford-2.yaml")
    with pytest.raises(Conflict, match="is the original"):
        document.save(path)
    assert path.read_text() == FORD


def test_nothing_is_saved_among_the_ready_battles(saved):
    with pytest.raises(SaveFailed, match="ready battles"):
        saved.save(packaged("maps") / "mine.yaml", force=True)


def test_a_file_changed_on_disk_asks_first(saved):
    saved.path.write_text("someone else's work")
    with pytest.raises(Conflict, match="changed on disk"):
        saved.save()
    assert saved.path.read_text() == "someone else's work"
    saved.save(force=True)
    saved.save()
    assert_same(files.load(saved.path), saved.game)


def test_a_file_open_in_another_window_asks_first(saved, keep):
    other = keep(Document.open(saved.path))
    assert "another window" in other.notices[0]
    with pytest.raises(Conflict, match="another window"):
        saved.save()
    other.close()
    saved.save()


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "read-only")])
def test_a_failed_save_says_so_and_harms_nothing(saved, monkeypatch, code, words):
    before = saved.path.read_bytes()
    wound(saved)
    monkeypatch.setattr(os, "fsync", fail_with(code))
    with pytest.raises(SaveFailed, match=words):
        saved.save()
    assert saved.dirty
    assert saved.path.read_bytes() == before


def test_a_vanished_drive(saved, tmp_path):
    (drive := tmp_path / "drive").mkdir()
    saved.save(drive / "ford.yaml")
    shutil.rmtree(drive)
    with pytest.raises(SaveFailed, match="unplugged"):
        saved.save()


def test_a_crash_offers_back_everything(saved, keep):
    wound(saved, 1)
    saved.save()
    wound(saved, 2)
    saved.history.undo()
    saved.game.battle.pictures[picture_hash(png())] = png()
    edit(saved.game, saved.game.battle.map, picture=picture_hash(png()))
    saved.history.name_snapshot("Painted", 3)
    saved.history.go_to(2)
    assert recoverable() == []  # its window is still open
    saved.close(keep_journal=True)

    (offer,) = recoverable()
    again = keep(offer.restore())
    assert_same(again.game, saved.game)
    assert again.game.battle.pictures == saved.game.battle.pictures
    assert (offer.name, again.path, again.dirty) == ("The ford", saved.path, True)
    again.close(keep_journal=True)
    assert len(recoverable()) == 1  # a second crash straight away loses nothing either


def test_looking_at_the_past_changes_nothing_that_is_kept(saved):
    wound(saved, 1)
    wound(saved, 2)
    saved.browse()
    saved.history.go_to(1)
    saved.save()
    saved.history.go_to(0)
    assert not saved.dirty
    assert files.load(saved.path).history.head == 2
    saved.history.name_snapshot("Start", 0)
    saved.close(keep_journal=True)
    history = recoverable()[0].peek().history
    assert (history.head, history.snapshots) == (2, {"Start": 0})


def test_a_torn_last_line_costs_one_action(saved):
    wound(saved, 1)
    wound(saved, 2)
    saved.close(keep_journal=True)
    (offer,) = recoverable()
    offer.journal.write_bytes(offer.journal.read_bytes()[:-9] + bytes(40))
    assert offer.peek().battle.units["giant"].lost == 1


def test_closing_leaves_nothing_behind(saved, home):
    wound(saved)
    saved.close()
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.json"]


def test_a_journal_that_fails_warns_and_mends_itself(saved, monkeypatch):
    monkeypatch.setattr(document_module, "RETRY_SECONDS", 0)
    wound(saved, 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fail_with(errno.ENOSPC))
        wound(saved, 2)
    assert "disk is full" in saved.journal_error
    wound(saved, 3)
    assert saved.journal_error == ""
    saved.close(keep_journal=True)
    assert_same(recoverable()[0].peek(), saved.game)


def test_recent_files_and_settings(saved, tmp_path, home):
    saved.save(tmp_path / "b.yaml")
    saved.save(tmp_path / "c.yaml")
    (tmp_path / "b.yaml").unlink()
    settings.put("look", "dark")
    assert [path.name for path in settings.recent()] == ["c.yaml", "ford.yaml"]
    assert (settings.get("look", "light"), settings.get("look", 3)) == ("dark", 3)
    (home / "settings.json").write_text("{")
    assert settings.recent() == []


def test_the_error_log_has_the_traceback_and_versions():
    with pytest.raises(KeyError) as caught:
        _ = {}["boom"]
    text = errors.log_error(caught.value).read_text(encoding="utf-8")
    assert all(words in text for words in ("KeyError: 'boom'", "test_document.py", "PySide6"))


def test_a_campaign_is_saved_and_recovered_like_a_battle(tmp_path, keep):
    document = keep(Document.open("kingdom-and-orcs"))
    edit(document.game, document.history.world.header, name="The thaw")
    document.save(tmp_path / "war.yaml")
    reopened = files.read(tmp_path / "war.yaml").game.history
    assert (reopened.world, reopened.entries) == (document.history.world, document.history.entries)
    document.history.undo()
    document.close(keep_journal=True)
    again = keep(recoverable()[0].restore())
    assert (again.kind, again.path) == ("campaign", tmp_path / "war.yaml")
    assert (again.history.world, again.history.redoable) == (document.history.world, reopened.entries[1])


@pytest.mark.parametrize("mishap", [None, "changed", "deleted"])
def test_a_recovered_battle_counts_as_saved_only_while_its_file_is_as_it_was(saved, keep, mishap):
    wound(saved, 1)
    saved.save()
    wound(saved, 2)
    saved.close(keep_journal=True)
    if mishap == "changed":
        files.save(files.parse(FORD), saved.path)
    elif mishap == "deleted":
        saved.path.unlink()
    again = keep(recoverable()[0].restore())
    again.history.undo()
    assert again.dirty == bool(mishap)


def test_a_file_that_is_deleted_or_replaced_is_no_longer_saved_until_it_is_back(saved, keep):
    data = saved.path.read_bytes()
    for spoil, words in ((saved.path.unlink, "is gone"), (lambda: saved.path.write_text("x"), "changed")):
        spoil()
        saved.check_file()
        assert saved.dirty and words in saved.alarm
        saved.path.write_bytes(data)
        saved.check_file()
        assert (saved.dirty, saved.alarm) == (False, "")
    saved.path.unlink()
    saved.check_file()
    saved.close(keep_journal=True)
    assert keep(recoverable()[0].restore()).dirty


def test_a_campaign_past_the_readers_limits_does_not_replace_its_last_save(tmp_path, keep, monkeypatch):
    document = keep(Document.open("kingdom-and-orcs"))
    document.save(path := tmp_path / "war.yaml")
    before = path.read_bytes()
    edit(document.game, document.history.world.header, name="The thaw")
    monkeypatch.setattr("warboard.files.campaign.MAX_FACTIONS", 1)
    with pytest.raises(SaveFailed, match=r"(?s)could not be opened again: .* at most 1 factions.*Undo"):
        document.save()
    assert (path.read_bytes(), document.dirty) == (before, True)


@pytest.mark.parametrize("refused", [False, True])
def test_on_a_mac_the_drive_itself_is_told_to_write(monkeypatch, refused):
    calls = []
    full = fail_with(errno.ENOTSUP) if refused else lambda handle, command: calls.append(command)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=full, F_FULLFSYNC="full"))
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda handle: calls.append("plain"))
    disk.sync_to_drive(3)
    assert calls == ["plain" if refused else "full"]


def test_a_journal_that_the_drive_did_not_take_is_noticed_with_no_further_action(saved, monkeypatch):
    wound(saved, 1)
    monkeypatch.setattr(os, "fsync", fail_with(errno.ENOSPC))
    wound(saved, 2)
    for thread in threading.enumerate():
        if thread.name == "journal":
            thread.join()
    saved.check_journal()
    assert "disk is full" in saved.alarm
