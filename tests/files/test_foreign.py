"""Other programs' files get one sentence, and a Universal VTT map gives its picture."""

import base64
import io
import json

import pytest
from PIL import Image

from warboard import files
from warboard.files.pictures import BadPicture, read_picture
from warboard.importers.creatures import units


def universal_vtt(picture):
    return json.dumps(
        {"format": 0.3, "resolution": {"pixels_per_grid": 8}, "image": base64.b64encode(picture).decode()}
    )


def png():
    Image.new("RGB", (80, 40), "green").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("realm.map", "1.99|From azgaar.github.io/Fantasy-Map-Generator|2024-1-1\n{}", "Azgaar"),
        ("realm.json", '{"info": {"description": "By Azgaar"}, "pack": {}}', "Azgaar"),
        ("inn.json", '{"name": "Inn", "grid": {}, "walls": [], "tokens": []}', "Foundry scene"),
        ("crypt.json", '{"title": "Crypt", "rects": [], "doors": []}', "dungeon from Watabou"),
        ("town.json", '{"type": "FeatureCollection", "features": [{"id": "earth"}]}', "import town"),
        ("inn.dd2vtt", universal_vtt(b""), "Universal VTT"),
    ],
)
@pytest.mark.parametrize("read", [files.read, units.open_file])
def test_a_known_file_gets_one_sentence(tmp_path, read, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(files.BadFile) as caught:
        read(tmp_path / name)
    ((_, sentence),) = caught.value.problems
    assert words in sentence


def test_creatures_opened_as_a_battle_are_pointed_to_the_importer(tmp_path):
    (path := tmp_path / "foes.json").write_text('{"monster": [{"name": "Imp"}]}')
    with pytest.raises(files.BadFile, match="import units"):
        files.read(path)


@pytest.mark.parametrize("name", ["inn.dd2vtt", "INN.UVTT", "inn.json"])
def test_a_universal_vtt_map_gives_its_picture(tmp_path, name):
    (path := tmp_path / name).write_text(universal_vtt(png()), encoding="utf-8-sig")
    assert read_picture(path) == png()
    path.write_text(universal_vtt(b""))
    with pytest.raises(BadPicture, match="without its picture"):
        read_picture(path)
