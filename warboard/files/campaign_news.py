"""A line of the chronicle from the fields that a history or a journal holds."""

import re
from typing import Any

from warboard.campaign.model import News

# Older files hold these figures only in their sentences, and the players must not be shown them.
_TOLL = re.compile(r"(.+) lost ([0-9,]+) of ([1-9][0-9,]*)\.")
_ZONE_DC = re.compile(r"War-zone DC (-?[0-9]+): base .+")


def read_news(**fields: Any) -> News:
    """The reverse of `News.record`."""
    news = News(**fields)
    if news.army and not news.toll and (toll := _TOLL.fullmatch(news.text)):
        lost, men = (int(toll[part].replace(",", "")) for part in (2, 3))
        return news._replace(toll=(toll[1], lost, men))
    if news.dc is None and (dc := _ZONE_DC.fullmatch(news.text)):
        return news._replace(dc=int(dc[1]))
    return news
