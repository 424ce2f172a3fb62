import sys

import numpy as np
import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tests.benchmarks.harness import crowd
from warboard import files
from warboard.campaign.view import view_of
from warboard.geometry.cells import centre
from warboard.render import ink
from warboard.render.battle import marks
from warboard.render.battle.action import ActionFilm
from warboard.render.camera import Camera
from warboard.render.pieces import Depth, Piece
from warboard.render.tokens import seat
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.unit import Attack, Move
from warboard.rules.game import Game
from warboard.timeline import Edit
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.canvas import tokens
from warboard.ui.canvas.items import PieceItem
from warboard.views import look
from warboard.views.values import Aura, ObjectiveView, Sketch


def pixels(image, form=QImage.Format.Format_RGB32):
    image = image.convertToFormat(form)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def edges(pixmap):
    """How steeply its colours change."""
    return (np.diff(pixels(pixmap.toImage()), axis=1) ** 2).mean()


def glyph_of(canvas, id_):
    x, y, side = seat(canvas.view.tokens[id_])
    at = canvas.camera.to_screen((x, y - side * 0.23))
    return canvas.grab(ink.square(at, side * canvas.camera.scale * 0.44).toRect())


@pytest.mark.parametrize("most_apart", [400, 0], ids=["apart", "in a crowd"])
def test_a_token_is_sharp_in_the_first_frame_of_a_zoom(monkeypatch, canvas, most_apart):
    monkeypatch.setattr(tokens, "MOST_APART", most_apart)
    canvas.resize(420, 340)
    canvas.set_camera(canvas.camera.centred((200, 150), 1.3))
    canvas.sharpen()
    canvas.grab()
    small = glyph_of(canvas, "ogre")
    canvas.zoom(1.6)
    at_once = edges(glyph_of(canvas, "ogre"))
    assert not canvas.is_sharp
    canvas.sharpen()
    settled = glyph_of(canvas, "ogre")
    stretched = small.scaled(settled.size(), mode=Qt.TransformationMode.SmoothTransformation)
    assert at_once > 0.8 * edges(settled) > edges(stretched)


def test_a_crowd_looks_like_its_tokens_drawn_apart(monkeypatch, canvas, show, game):
    game.do(Place({"mage": (162, 137)}))
    apart = pixels(canvas.grab().toImage())
    monkeypatch.setattr(tokens, "MOST_APART", 0)
    together = show(game.battle)
    assert together.token_items.crowd.isVisible()
    assert not canvas.token_items.crowd.isVisible()
    assert (abs(pixels(together.grab().toImage()) - apart).max(axis=2) > 8).sum() < 200


def test_a_crowd_is_picked_and_kept_up_like_any_tokens(show):
    game = Game(crowd(600))
    canvas = show(game.battle)
    game.history.listeners.append(canvas.refresh)
    before = canvas.grab().toImage()
    game.do(Place({"crown-0": (12, 12)}))
    game.do(SetSteps("horde-5", 0))
    assert canvas.token_items.crowd.isVisible()
    assert canvas.token_at((12, 12)).id == "crown-0"
    assert before != canvas.grab().toImage() == show(game.battle).grab().toImage()


def test_the_scene_holds_an_item_for_each_token_and_keeps_unchanged_pieces(canvas, game):
    def items(kind):
        return [item for item in canvas.scene().items() if isinstance(item, kind)]

    game.do(SetSteps("wall-1", 2))
    (tag,) = items(PieceItem)
    game.do(SetSteps("ogre", 0))
    assert {item.token.id for item in items(tokens.TokenItem)} == {"pikes", "bows", "mage", "orcs"}
    assert {item.piece.depth: item is tag for item in items(PieceItem)} == {
        Depth.LABELS: True,
        Depth.FALLEN: False,
    }
    game.history.undo()
    game.history.undo()
    assert (len(items(tokens.TokenItem)), items(PieceItem)) == (5, [])


@pytest.mark.parametrize("scale", [0.2, 0.8, 3, 7])
def test_no_piece_paints_outside_its_box(qapp, game, scale):
    game.do(SetSteps("wall-1", 2))
    view, line, words = look(game.battle), ((100, 100), (160, 100)), "Wait for the second horn, then go in"
    area = (*line, (160, 140))
    view.sketches = (
        Sketch("", "arrow", line, words, "#a00000", False, (line[1],), "Arrives on turn 12"),
        Sketch("", "area", area, words, "#a00000", False),
        Sketch("", "note", line[:1], words * 20, "#a00000", False),
    )
    view.goals = (
        ObjectiveView("hold", words, "#a00000", area),
        ObjectiveView("destroy", "", "#a00", line[:1]),
    )
    view.auras = (Aura("Fog", "obscure", "", area), Aura("Wall", "hazard", "fire", line))
    for piece in marks.pieces_of(view, scale):
        box = QRectF(QPointF(40, 40), piece.box.size() * scale).toAlignedRect()
        image = ink.blank(box.width() + 80, box.height() + 80)
        camera = Camera(
            scale, 40 - piece.box.x() * scale, 40 - piece.box.y() * scale, *image.size().toTuple()
        )
        with QPainter(image) as painter:
            piece.paint(painter, camera, piece.thing)
        painted = pixels(image, image.format())[:, :, 3]
        assert 0 < painted[40:-40, 40:-40].sum() == painted.sum(), piece.paint


def act(canvas, game, *commands):
    return canvas.play([event for command in commands for event in game.do(command).events])


def test_moves_and_blows_keep_their_order(game):
    commands = (Attack("bows", "ogre"), Move("pikes", (187, 137)), Attack("pikes", "orcs"))
    before = look(game.battle).tokens
    film = ActionFilm([e for c in commands for e in game.do(c).events], look(game.battle), before)
    shot, clash = (act for act in film.acts if act.depth == Depth.BLOWS)
    (stride,) = film.tracks["pikes"].strides
    assert shot.start + shot.length / 2 < stride.start
    assert stride.start + stride.length <= clash.start


def test_a_token_walks_as_its_own_item_and_the_next_blow_waits_for_it(canvas, game):
    item, start = canvas.token_items.items["pikes"], centre(game.battle.units["pikes"].cell)
    act(canvas, game, Move("pikes", (187, 137)))
    act(canvas, game, Attack("pikes", "orcs"))

    def blows():
        return [item for item in canvas.scene().items() if item.zValue() == Depth.BLOWS]

    assert (item.pos().toTuple(), blows()) == (start, [])
    assert canvas.token_at((187, 137)).id == "pikes"
    canvas.playback.skip(0.2)
    assert (item.x(), blows()) == (pytest.approx(start[0] + 12.5), [])
    canvas.playback.skip(0.3)
    assert (item.x(), len(blows())) == (start[0] + 25, 1)


def test_a_film_that_runs_to_its_end_leaves_the_scene_as_it_found_it(qtbot, canvas, show, game):
    game.do(SetSteps("orcs", 1))
    game.do(Edit("units", "pikes", {"mo": 20}))
    game.do(Move("pikes", (187, 137)))
    film = act(canvas, game, Attack("pikes", "orcs"))
    assert film.tracks["orcs"].falls < film.length
    canvas.playback.skip(film.length - 0.05)
    qtbot.waitUntil(lambda: not canvas.playback.findChildren(QAbstractAnimation))
    fresh = show(game.battle)
    assert len(canvas.scene().items()) == len(fresh.scene().items())
    assert canvas.grab().toImage() == fresh.grab().toImage()


def test_a_campaigns_names_are_laid_out_afresh_once_a_zoom_has_ended(qtbot):
    view, canvases = view_of(files.read("kingdom-and-orcs").game.campaign), (HexCanvas(), HexCanvas())
    for canvas in canvases:
        qtbot.addWidget(canvas)
        canvas.resize(900, 600)
        canvas.set_view(view)
    zoomed, fresh = canvases
    zoomed.grab()
    for canvas in canvases:
        canvas.zoom(2)
    zoomed.grab()
    zoomed.sharpen()
    assert zoomed.grab().toImage() == fresh.grab().toImage()


def test_an_error_in_painting_is_reported_and_the_rest_is_still_drawn(monkeypatch, canvas):
    def fail(painter, *_):
        painter.setOpacity(0)
        raise ValueError("no ink")

    reported, whole = [], pixels(canvas.grab().toImage())
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: reported.append(error))
    canvas.tool_pieces = lambda: [Piece(Depth.FALLEN, fail, n, canvas.world, cached=bool(n)) for n in (0, 1)]
    canvas.underlays.append(fail)
    canvas.update()
    assert (pixels(canvas.grab().toImage()) == whole).all()
    assert [str(error) for error in reported] == ["no ink"] * 3
    canvas.hide()
