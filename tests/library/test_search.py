import pytest

from warboard.library.search import Catalogue
from warboard.model import UnitType


@pytest.mark.parametrize("words", ["gravlok", "Grävlok", "GRÄV"])
def test_a_search_needs_no_accents(words):
    catalogue = Catalogue([UnitType(id="grävlok", name="Grävlok"), UnitType(id="orc", name="Orc")])
    assert [kind.name for kind in catalogue.search(words)] == ["Grävlok"]
