import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warboard import files
from warboard.campaign import chronicle, marching, rosters
from warboard.campaign.advice import Suggest
from warboard.campaign.editing import Paint
from warboard.campaign.orders import Declare, March, Merge, Split
from warboard.campaign.resolving import EndPeriod, Resolve
from warboard.files.store import read_text
from warboard.model import UnitType
from warboard.timeline import Edit, Refused

SMALL = """\
kind: campaign
date: 3 March 1042
map:
  size: [6, 5]
  terrain:
    forest: 0101-0202
  places:
    - {hex: 0403, name: Oakham, fort: keep}
factions:
  - name: Crown
    holds: 0101-0305
    armies:
      - {name: Host, hex: 0303, men: 1200, hd: level 1, target: {hex: 0403, siege: true}}
  - name: Horde
    holds: 0401-0605
    armies:
      - {name: Mob, hex: 0403, roster: [200 orcs, 6 ogres], grade: poor}
"""


def opened(text):
    return read_text(text).game


def test_a_hand_written_campaign():
    campaign = opened(SMALL).campaign
    assert [campaign.hex(h).terrain for h in ("0202", "0203")] == ["forest", "plains"]
    assert (campaign.armies["mob"].men, list(campaign.types)) == (206, ["orc", "ogre"])
    assert campaign.date(campaign.targets["host"].due) == "2 April 1042"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("kind: campaign", "\ufeffKind: Campaign"),
        ("3 March 1042", "march 3rd, 1042"),
        ("forest: 0101-0202", "Woods: [101, '01.02', 0201 - 0202]"),
        ("forest: 0101-0202", "forest: 0101, 0102; 0201 0202"),
        ("hex: 0303", "Hex: [3, 3]"),
        ("men: 1200", "men: '1,200'"),
        ("hd: level 1", "HD: Level 1"),
        ("[200 orcs, 6 ogres]", "'200 Orcs; 6 Ogres'"),
        ("grade: poor", "grade: POOR"),
        ("\n", "\r\n"),
    ],
)
def test_other_ways_of_typing_it_give_the_same_campaign(clean, typed):
    one, other = (opened(text + "seed: 1\n").campaign for text in (SMALL, SMALL.replace(clean, typed)))
    assert one == other


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("3 March", "31 April", 2, "no such day"),
        ("[6, 5]", "[6, 500]", 4, "from 1 to 200"),
        ("forest:", "forrest:", 6, "Did you mean “forest”?"),
        ("0101-0202", "0101-0909", 6, "Hex 0909 is off the map"),
        ("fort: keep", "frot: keep", 8, "Did you mean “fort”?"),
        ("0401-0605", "0305-0605", 15, "already held by Crown"),
        ("hex: 0303", "hex: C3", 13, "must be a hex number"),
        ("hex: 0303", "hex: 0101", 13, "only a hex next to it"),
        ("hex: 0303", "hex: 0403", 17, "shares hex 0403 with its enemy"),
        ("men: 1200", "men: 1,200", 13, "“200” is not a key"),
        ("men: 1200", "men: 0", 13, "“men” must be from 1"),
        ("level 1", "lots", 13, "must be Hit Dice"),
        ("siege: true", "cover: 60", 13, "must be 0, 25, 50, 75 or 90"),
        ("6 ogres", "6 ogers", 17, "Did you mean Ogre?"),
        ("name: Horde", "name: Horde\n    allies: Crwn", 15, "Did you mean “crown”?"),
        ("0101-0202", "0101-0605 " * 14_000, 6, "which is the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_campaign_names_the_line_and_the_cause(clean, typed, line, cause):
    with pytest.raises(files.BadFile) as bad:
        opened(SMALL.replace(clean, typed))
    assert any(at == line and cause in message for at, message in bad.value.problems), bad.value


def test_every_problem_is_listed_at_once():
    with pytest.raises(files.BadFile) as bad:
        opened(SMALL.replace("forest", "jungle").replace("keep", "moat").replace("poor", "awful"))
    assert [line for line, _ in bad.value.problems] == [6, 8, 17]


def test_a_mangled_file_is_refused_or_can_be_played_and_saved():
    chance = random.Random(7)
    junk = [
        "",
        "0",
        "-1",
        "0000",
        "9999",
        "[]",
        "{}",
        "[[1]]",
        "{a: 1}",
        "null",
        "x",
        "1e9",
        "0403",
        "٣٣٣٣",
        "²",
    ]
    sound = 0
    for _ in range(250):
        words = SMALL.replace(",", " ,").replace("}", " }").replace("\n", " \n").split(" ")
        for place in chance.sample([i for i, word in enumerate(words) if word.strip()], chance.randint(1, 2)):
            words[place] = chance.choice([*junk, chance.choice(words)])
        with suppress(files.BadFile):
            war = read_text(" ".join(words), "campaign").game
            for _ in range(3):
                war.do(EndPeriod())
            assert opened(files.dumps(war)).campaign == war.campaign
            sound += 1
    assert 5 < sound < 200


@settings(max_examples=8)
@given(st.integers(1, 10**6))
def test_random_play_undoes_redoes_and_reopens_equal(seed):
    war, chance = files.read("kingdom-and-orcs").game, random.Random(seed)
    campaign = war.campaign
    campaign.header.seed = seed
    start = campaign.copy()
    for _ in range(60):
        army, other = chance.choices(campaign.afield(), k=2)
        near = chance.choice(campaign.grid.around(chance.choice(list(marching.routes(campaign, army)))))
        commands = [
            *(
                March(army.id, near),
                Declare(army.id, near, every=chance.choice([0, 7, 30])),
                Resolve(army.id),
            ),
            *(Split(army.id, army.men // 3), Merge(army.id, other.id), Suggest(), EndPeriod()),
            Paint((near,), {"terrain": chance.choice(["plains", "water"]), "holder": ""}),
            Edit("factions", "dwarves", {"allies": chance.choice([(), ("kingdom",), ("orcs",)])}),
        ]
        with suppress(Refused):
            war.do(chance.choice(commands))
        assert not any(marching.defenders(campaign, one.faction, one.hex) for one in campaign.afield())
    end, text = campaign.copy(), files.dumps(war)
    assert opened(files.dumps(end).replace("\nchecksum:", "\n# checksum:")).campaign.hexes == end.hexes
    again = opened(text)
    assert (again.campaign, again.history.entries) == (end, war.history.entries)
    again.history.go_to(0)
    assert again.campaign == start
    again.history.go_to(war.history.head)
    assert again.campaign == end


def test_a_campaign_saved_in_format_1_opens_whole():
    result = files.read(Path(__file__).with_name("saved-format-1.yaml"))
    war, campaign = result.game, result.game.campaign
    assert (result.notices, campaign.date(), len(war.history.entries)) == ((), "12 April 1042", 6)
    assert (len(campaign.hexes), len(campaign.armies), len(campaign.types)) == (170, 11, 17)
    assert "Ford Levy took Crow Pass (1103) unopposed." in chronicle.plain(campaign, war.history.line())
    war.history.go_to(0)
    assert (campaign.date(), campaign.hex("1006").holder) == ("1 March 1042", "orcs")


@pytest.mark.parametrize("text", ["6 ogres,200 orcs,1,000 orcs", "6 ogres, 1,200 orcs"])
def test_a_rosters_comma_marks_thousands_only_between_digits(text):
    assert rosters.read(text, lambda name: UnitType(id=name)) == (("ogres", 6), ("orcs", 1200))


def test_a_comma_that_splits_a_rosters_number_is_named():
    with pytest.raises(files.BadFile, match="every comma starts a new entry"):
        opened(SMALL.replace("[200 orcs", "[1,400 orcs"))
    assert opened(SMALL.replace("[200 orcs", "['1,400 orcs'")).campaign.armies["mob"].men == 1406
