"""Works a campaign’s page, hex by hex."""


def at(page, hex_, dy=0):
    x, y = page.campaign.grid.centre(hex_)
    return x, y + dy


def drag(gm, *hexes, **options):
    gm.drag(*(at(gm.window.page, hex_) for hex_ in hexes), **options)


def news(page):
    return " ".join(line.text for line in page.history.undoable.events)
