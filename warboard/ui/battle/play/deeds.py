"""The form for a deed: what a player tries, the DC, and the total that they rolled."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIntValidator, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget

from warboard.files.exploits import deed_presets
from warboard.model import Deed, Unit
from warboard.model.wording import capitalised, counted
from warboard.rules.checks import RUNG, measures_of
from warboard.rules.commands.heroes import TryDeed, deed_outcomes
from warboard.rules.script.vocabulary import outcomes, then_in_words
from warboard.rules.status import why_no_action
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.aim_exploit import DeedTool
from warboard.ui.battle.sentences import NameSource, then_editor
from warboard.ui.widgets.common import Form, button, choice, column, holding, label, row, set_role, spin
from warboard.ui.widgets.keys import ENTER

TARGETS = {"self": "its user", "friend": "a friend", "enemy": "an enemy", "ground": "the ground"}


class DeedForm(Form):
    """A preset's first letters pick it. Any other words name the deed, and the list says what it does."""

    def __init__(self, board: Board, hero: Unit) -> None:
        super().__init__(board, f"A deed of {hero.name}", "Do it")
        self._board, self._presets = board, list(deed_presets().values())
        self._picked = False  # the GM has chosen in the list
        self.words = QLineEdit(placeholderText="A preset’s first letters, or a few words", maxLength=80)
        self.kinds = QListWidget()
        self.kinds.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.kinds.addItems([deed.name for deed in self._presets])
        self.kinds.setFixedHeight(self.kinds.sizeHintForRow(0) * len(self._presets) + 6)
        self.dc, self.total, self.skill = spin(15, 1, 99), QLineEdit(), QLineEdit(maxLength=40)
        self.total.setValidator(QIntValidator(-99, 999, self))
        self.does, self.verdict = label(role="dim", wrap=True), label(wrap=True)
        self.target = choice((text, value) for value, text in TARGETS.items())
        self.then = then_editor(NameSource(board, doer=True))
        self._own = holding(column(row(label("Aimed at"), self.target, None), self.then))
        self._change = button(
            "Change the outcome", self._open_outcomes, does="Say exactly what a success does."
        )
        self._lay_out()
        self.words.textEdited.connect(self._match)
        self.kinds.currentRowChanged.connect(self._take_preset)
        self.kinds.itemClicked.connect(self._pick_by_mouse)
        for signal in (self.dc.valueChanged, self.total.textChanged, self.then.changed):
            signal.connect(self._judge)
        for field in (self.words, self.dc):
            field.installEventFilter(self)
        self.kinds.setCurrentRow(0)
        self.words.setFocus()

    def _lay_out(self) -> None:
        named = {"What it does": self.kinds, "DC": self.dc, "Total": self.total, "Skill": self.skill}
        for name, widget in (named | {"Aimed at": self.target}).items():
            widget.setAccessibleName(name)
        self.total.setFixedWidth(56)
        self.kinds.setFixedWidth(180)
        self.does.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.add("Deed", self.words)
        self.add("Like", row(self.kinds, self.does, gap=12))
        self.add("DC", row(self.dc, label("Total"), self.total, label("Skill"), self.skill, gap=10))
        self.add("", self.verdict)
        self.add("", self._own)
        self._own.hide()
        self.buttons.addButton(self._change, self.buttons.ButtonRole.ResetRole)
        self.setMinimumWidth(500)

    @property
    def preset(self) -> Deed:
        return self._presets[self.kinds.currentRow()]

    @property
    def rolled(self) -> int | None:
        return self.locale().toInt(self.total.text())[0] if self.total.hasAcceptableInput() else None

    @property
    def deed(self) -> Deed:
        preset, words = self.preset, self.words.text().strip()
        return preset.copy(
            name=preset.name if any(_begins(each, words) for each in self._presets) else capitalised(words),
            skill=self.skill.text().strip(),
            dc=self.dc.value(),
            target=self.target.currentData(),
            then=self.then.words,
            at_best=preset.at_best if self.then.words == preset.then else (),
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter goes on to the total, and the arrow keys walk the list from the words."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in ENTER and self.rolled is None:
            self.total.setFocus()
        elif watched is self.words and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._picked = True
            QApplication.sendEvent(self.kinds, event)
        else:
            return False
        return True

    def _match(self, words: str) -> None:
        """Words of the GM's own have no outcome, until one is picked in the list."""
        if not self._picked:
            told = next(row for row, deed in enumerate(self._presets) if not deed.then)
            begun = (row for row, deed in enumerate(self._presets) if _begins(deed, words))
            self.kinds.setCurrentRow(next(begun, told))

    def _pick_by_mouse(self) -> None:
        self._picked = True
        self.total.setFocus()

    def _take_preset(self) -> None:
        preset = self.preset
        self.dc.setValue(preset.dc)
        self.skill.setText(preset.skill)
        self.target.setCurrentIndex(self.target.findData(preset.target))
        self.then.set_words(preset.then)
        self._judge()

    def _open_outcomes(self) -> None:
        self._own.show()
        self._change.hide()
        self.then.add_button.setFocus()

    def _judge(self) -> None:
        battle, deed, total = self._board.battle, self.deed, self.rolled
        failure = then_in_words(battle, deed.on_failure)
        does = self.preset.does if deed.then == self.preset.then else ""
        self.does.setText(f"{does}\n\nOn a failure: {failure}.".strip() if failure else does)
        self.ok.setEnabled(total is not None)
        if total is None:
            rungs = f"{deed.dc + RUNG} gives two, and {deed.dc + 2 * RUNG} three"
            self.verdict.setText(f"Type the player’s total. {deed.dc} gives one measure, {rungs}.")
            set_role(self.verdict, "dim")
            return
        measures = measures_of(total, deed.dc)
        verdict = f"Success, {counted(measures, 'measure')}" if measures else "It fails"
        follows = then_in_words(battle, deed_outcomes(deed, measures))
        self.verdict.setText(f"{verdict}{': ' * bool(follows)}{follows}.")
        set_role(self.verdict, "good" if measures else "bad")


def _begins(deed: Deed, words: str) -> bool:
    return deed.name.casefold().startswith(words.strip().casefold())


def _needs_aiming(deed: Deed, total: int) -> bool:
    """Whether anything that follows this roll falls on someone other than the hero."""
    then = outcomes(deed_outcomes(deed, measures_of(total, deed.dc)))
    named = ({name for _, _, name in outcome.references()} for outcome in then)
    return deed.target != "self" and any(names != {"self"} for names in named)


def ask_deed(board: Board) -> None:
    """For the selected unit."""
    hero = board.selected[0]
    if reason := why_no_action(board.battle, hero):
        board.say(reason, at_cursor=False)
        return
    board.use(board.default_tool)
    form = DeedForm(board, hero)
    if not form.run() or (total := form.rolled) is None:
        return
    if _needs_aiming(deed := form.deed, total):
        board.use(tool := DeedTool(board, hero, deed, total))
        far = " None is in reach, but you may allow it." * (deed.target != "ground" and not tool.ways)
        board.say(f"{deed.name}: click {tool.wanted}.{far}", at_cursor=False)
    else:
        board.do(TryDeed(hero.id, deed.copy(target="self"), total))
