import pytest


@pytest.fixture
def page(gm):
    page = gm.open("kingdom-and-orcs")
    page.campaign.header.seed = 11
    return page
