"""The game in a few sentences, for the help window, the tooltips and the players' briefing."""

STEPS = "Steps are a unit’s health, not its movement. A hit takes 1 to 3, and with none left it falls."
RATINGS = {
    "MO": "Melee Offense: added to the d20 when it strikes an enemy in contact.",
    "RO": "Ranged Offense: added to the d20 when it shoots.",
    "PD": "Physical Defense: a blow or a shot must reach 10 plus this.",
    "MgO": "Magical Offense: added to the d20 when it casts or smites.",
    "MgD": "Magical Defense: a spell or a smite must reach 10 plus this.",
    "Steps": STEPS,
}
MOVE = "Move is how many 50-yard squares it can cross in a turn."
QUALITY = "Quality is its nerve: the number is added to its morale checks."

# (topic, what to know)
HOW_TO_PLAY = (
    ("A turn", "The sides take turns. Each unit moves, then takes one action. A turn is five 5e rounds."),
    ("Moving", f"{MOVE} Woods, streets and rough ground count double. Leaving an enemy costs the action."),
    (
        "Attacking",
        "Roll d20 + Offense against 10 + Defense: MO for a blow and RO for a shot against PD, MgO for magic"
        " against MgD. A hit takes 1 Step; by 5 or more, 2; by 10 or more, 3.",
    ),
    ("Steps", STEPS),
    (
        "An edge",
        "Striking from two sides gives +2, as does a leader near by. Cover adds to Defense.",
    ),
    (
        "Morale",
        "A unit that loses 2 Steps in a turn, or whose side drops below half, rolls d20 + Quality against"
        " 12 + the Steps it lost. If it fails it falls back, and by 5 or more it routs.",
    ),
    (
        "Heroes",
        "A hero attacks, casts or uses an exploit from its card. It can join a friendly unit, which then"
        " takes the blows. A character that fails morale may fall back, or stand at −2 Offense.",
    ),
    (
        "Deeds",
        "For anything else, the player says what the hero tries and the GM names a skill and a DC. It takes"
        " the action, and beating the DC by 5 or by 10 does more.",
    ),
    (
        "Down",
        "At 0 Steps a character is down, and makes a death save each turn. A friend beside it can steady or"
        " carry it, and healing gets it up.",
    ),
    (
        "Winning",
        "Meet your objectives, or drive the enemy off. Where objectives have points, the higher total wins.",
    ),
)
