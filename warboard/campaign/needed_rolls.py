"""The rolls that a campaign may ask somebody to make with a real die. Players hear only the `question`."""

from warboard.model.events.rolls import NeededRoll


class ArmyInitiativeRoll(NeededRoll):
    army_name: str

    def question(self) -> str:
        return f"{self.army_name}, initiative"

    def prompt(self) -> str:
        return f"{self.question()}: d6"


class AssaultRoll(NeededRoll):
    army_name: str
    purpose: str
    sides: int
    needs: str  # “against 7 (veteran +1)”

    def question(self) -> str:
        return f"{self.army_name}, {self.purpose}"

    def prompt(self) -> str:
        return f"{self.question()}: d{self.sides} {self.needs}"


class WarZoneRoll(NeededRoll):
    hero_name: str

    def question(self) -> str:
        return self.hero_name

    def prompt(self) -> str:
        return f"{self.question()}: d20 {self.bonus:+} against DC {self.against}"
