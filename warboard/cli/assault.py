"""`warboard assault`."""

from typing import Any

import click

from warboard.campaign.assault import Force, Initiative, Matchup, assault_die, fight, initiative_from
from warboard.campaign.model import LIMITS, TYPED_AC
from warboard.campaign.odds import assault_odds
from warboard.campaign.rolling import INITIATIVE_WORDS, WAYS, Roll, Roller, tell_outcome
from warboard.campaign.tables import ABILITY, COVER_BONUS, HitDice, descending, read_hit_dice
from warboard.cli.common import json_option, print_json, warn
from warboard.dice import Dice, die, new_seed

_GRADE = click.Choice(list(ABILITY), case_sensitive=False)
_THAC0, _MORALE, _MEN = (click.IntRange(*LIMITS["armies"][key]) for key in ("thac0", "morale", "men"))
_AC = click.IntRange(*TYPED_AC)
_BONUS, _PENALTY = (click.IntRange(*LIMITS["targets"][key]) for key in ("assault_bonus", "attacker_morale"))


def _percent(ctx: click.Context, param: click.Parameter, value: str) -> int:
    if value.rstrip("%") not in map(str, COVER_BONUS):
        raise click.BadParameter("cover is 0, 25, 50, 75 or 90 percent.")
    return int(value.rstrip("%"))


def _armour(ctx: click.Context, param: click.Parameter, value: int | None) -> int | None:
    if value is None or descending(value) == value:
        return value
    warn(f"AC {value} is taken as ascending, as in 5e. These rules call it AC {descending(value)}.")
    return descending(value)


@click.command()
@click.option("--thac0", type=_THAC0, help="Of the bulk of each army.")
@click.option(
    "--ac", type=_AC, required=True, callback=_armour, help="Lower is better; above 10 is read as 5e's."
)
@click.option("--morale", type=_MORALE, help="The morale score, in percent.")
@click.option("--hd", type=read_hit_dice, metavar="HD", help="Hit Dice, in place of --thac0 and --morale.")
@click.option("--attacker", type=_GRADE, default="average", help="The attacking commander's ability.")
@click.option("--defender", type=_GRADE, default="average", help="The defending commander's ability.")
@click.option("--cover", default="0", callback=_percent, metavar="PERCENT", help="0, 25, 50, 75 or 90.")
@click.option(
    "--initiative",
    type=click.Choice(["won", "unready", "tied", "rolled"], case_sensitive=False),
    help="won is against a ready defender. The default is won or, with --roll, rolled.",
)
@click.option("--defender-thac0", type=_THAC0, help="Where the defender differs.")
@click.option("--defender-ac", type=_AC, callback=_armour)
@click.option("--defender-morale", type=_MORALE)
@click.option("--defender-hd", type=read_hit_dice, metavar="HD")
@click.option("--attacker-men", type=_MEN, help="Numbers, which count at three to one.")
@click.option("--defender-men", type=_MEN)
@click.option("--modifier", type=_BONUS, default=0, help="Added to the attacker's assault rolls.")
@click.option("--morale-modifier", type=_PENALTY, default=0, help="Added to the defender's morale rolls.")
@click.option("--sally", is_flag=True, help="The defender has declared an assault too: no cover in a tie.")
@click.option("--roll", is_flag=True, help="Roll it, as well as giving the odds.")
@click.option("--seed", type=int, help="The same seed gives the same rolls.")
@json_option
def command(initiative: Any, roll: bool, seed: int | None, as_json: bool, **given: Any) -> None:
    """Give the exact odds of one assault of the faction war, or roll it.

    The armies are alike unless the --defender flags say otherwise.
    """
    matchup = _matchup(given)
    initiative = initiative or ("rolled" if roll else "won")
    known: Initiative | None = None if initiative == "rolled" else initiative
    odds, strike = assault_odds(matchup, known), assault_die(matchup, "attacker", known == "tied")
    data: dict[str, Any] = {
        "takes": odds.takes,
        "stalemate": odds.stalemate,
        "initiative": initiative,
        "needs": strike.against,
        "modifiers": [{"name": name, "value": value} for name, value in strike.modifiers],
    }
    lines = [f"The attacker takes the hex: {odds.takes:.1%}"]
    for loser in ("defender", "attacker"):
        data[loser] = odds.ways(loser) | {"captured": odds.captured(loser)}
        lines += [f"The {loser} gives way: {sum(odds.ways(loser).values()):.1%}"]
        lines += [f"  {WAYS[way]:<20}{chance:>7.1%}" for way, chance in odds.ways(loser).items()]
        lines += [f"  {'Commander captured':<20}{odds.captured(loser):>7.1%}"]
    lines += [f"Stalemate: {odds.stalemate:.1%}"] * bool(odds.stalemate)
    lines += [INITIATIVE_WORDS[known] + " With --initiative rolled, the d6 count too."] if known else []
    if roll:
        data["result"] = result = _roll(matchup, known, new_seed() if seed is None else seed)
        lines += ["", *(f"d{one['sides']} · {one['text']}" for one in result["rolls"]), result["text"]]
    if as_json:
        print_json(data)
    else:
        click.echo("\n".join(lines))


def _matchup(given: dict[str, Any]) -> Matchup:
    def figures(prefix: str) -> dict[str, int]:
        dice: HitDice | None = given[f"{prefix}hd"]
        typed = {
            key: given[prefix + key] for key in ("thac0", "ac", "morale") if given[prefix + key] is not None
        }
        return ({"thac0": dice.thac0, "morale": dice.morale} if dice else {}) | typed

    ours: dict[str, Any] = figures("")
    if len(ours) < 3:
        raise click.UsageError("Give --thac0 and --morale, or --hd.")
    if (given["attacker_men"] is None) != (given["defender_men"] is None):
        raise click.UsageError("Give both --attacker-men and --defender-men, or neither.")
    ours |= {"men": given["attacker_men"] or 1, "grade": given["attacker"]}
    theirs: dict[str, Any] = (
        ours | figures("defender_") | {"men": given["defender_men"] or 1, "grade": given["defender"]}
    )
    return Matchup(
        Force("The attacker", assault_bonus=given["modifier"], **ours),
        Force("The defender", morale_penalty=given["morale_modifier"], **theirs),
        given["cover"],
        sallies=given["sally"],
    )


def _roll(matchup: Matchup, initiative: Initiative | None, seed: int) -> dict[str, Any]:
    throw = Roller(matchup, Dice(), seed, "assault")
    if initiative is None:
        faces = {force.name: die(6, seed, force.name) for force in (matchup.attacker, matchup.defender)}
        throw.rolls += [Roll(f"{name}, initiative: {face}", 6, face) for name, face in faces.items()]
        initiative = initiative_from(*faces.values())
    outcome = fight(matchup, initiative, throw)
    return {
        "taken": outcome.loser == "defender",
        "loser": None if outcome.loser == "neither" else outcome.loser,
        "failure": None if outcome.loser == "neither" else outcome.failure,
        "captured": outcome.captured,
        "initiative": initiative,
        "rolls": [{"text": one.text, "sides": one.sides, "face": one.face} for one in throw.rolls],
        "text": tell_outcome(matchup, outcome, "the hex").replace("; The", "; the").replace("r The", "r the"),
    }
