"""A moment of a battle as a scenario of its own."""

from warboard import files
from warboard.model import Battle
from warboard.views import GM, Audience
from warboard.views.known import known_battle


def to_state(battle: Battle, audience: Audience = GM, *, as_json: bool = False) -> str:
    """No history; and for anyone but the GM, no seed and nothing hidden."""
    return files.dumps(battle if audience.gm else known_battle(battle, audience), as_json=as_json)
