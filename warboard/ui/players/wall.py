"""Everything round and over the players' map, whether that has a window of its own or is the GM's."""

from PySide6.QtWidgets import QWidget

from warboard.ui.players.bands import Foot, Head
from warboard.ui.players.banner import BannerPanel
from warboard.ui.players.hero_panel import HeroPanel
from warboard.ui.players.panel import DARK, LIGHT
from warboard.ui.players.stakes_panel import StakesPanel
from warboard.ui.players.story import Banner, Story

HEAD, FOOT, TALL_FOOT, TEXT = 0.075, 0.125, 0.195, 0.024  # shares of the screen's height
COLUMN = 0.245  # of its width


class Wall:
    """A subclass gives the parts their places."""

    def __init__(self) -> None:
        self.head, self.foot, self.stakes = Head(), Foot(), StakesPanel()
        self.card, self.banner = HeroPanel(), BannerPanel()
        self.story: Story | None = None  # a campaign has none

    @property
    def parts(self) -> tuple[QWidget, ...]:
        return self.head, self.foot, self.stakes, self.card, self.banner

    def lay_out(self) -> None:
        raise NotImplementedError

    def set_bright(self, bright: bool) -> None:
        for part in (self.head, self.foot, self.stakes, self.card):
            part.colours = LIGHT if bright else DARK
            part.update()

    def tell(self, story: Story | None, moment: Banner | None) -> None:
        """A moment's banner takes the place of the notice, and the hero's card waits for it."""
        self.story, told = story, story or Story()
        self.stakes.pictures = self.card.pictures = dict(told.pictures)
        self.stakes.put(told.stakes)
        self.foot.set_report(story.report if story else None)
        self.banner.put(moment or told.notice)
        self.card.put(None if self.banner.value else told.card)
        self.stakes.setVisible(bool(told.stakes.goals or told.stakes.party))
        for part in (self.banner, self.card):
            part.setVisible(part.value is not None)
        self.lay_out()
