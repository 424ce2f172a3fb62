"""A campaign with its history: the one way in for every command."""

from collections.abc import Mapping
from typing import Any

from warboard.campaign.chronicle import recap
from warboard.campaign.editing import edit
from warboard.campaign.model import Campaign, News
from warboard.campaign.turn import Command, Turn
from warboard.dice import Dice, RollNeeded, new_seed
from warboard.timeline import BaseGame, Entry, Thing

_AUTOMATIC = Dice()


class War(BaseGame[Campaign, News, Turn]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.campaign = campaign
        # Outside the history, so that undoing the first assault is no re-roll.
        campaign.header.seed = campaign.header.seed or new_seed()

    def do(self, command: Command, dice: Dice = _AUTOMATIC) -> Entry[News]:
        """Raises `Refused` or `RollNeeded` with nothing changed."""
        return self.carry_out(command, Turn(self.campaign, dice))

    def edit(self, draft: Turn, thing: Thing, changed: Mapping[str, Any]) -> str:
        return edit(draft, thing, changed)

    def interrupted(self, draft: Turn, error: BaseException) -> None:
        if isinstance(error, RollNeeded):
            error.prompt = "\n".join([*recap(draft.events), error.prompt])
