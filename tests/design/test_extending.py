"""`extends`, against a merge of plain dictionaries."""

import copy
import json
import random
import tomllib
from pathlib import Path

import pytest

from footwork import FootworkError, load_design, load_robot
from footwork.design.design_file import change_design, parse_design
from footwork.design.extending import laid_over
from footwork.design.template import derive

NAMESPACES = ("parameters", "inputs", "signals", "states")


def any_design(dice):
    def value(depth):
        if depth and dice.random() < 0.6:
            return table(depth - 1)
        return dice.choice([dice.randint(0, 99), "a + b", [1, 2]])

    def table(depth):
        return {key: value(depth) for key in dice.sample("abcd", dice.randint(0, 3))}

    names = dice.sample("abcdef", 6)
    frames = [{"name": name} | table(1) for name in "pqrs" if dice.random() < 0.6]
    parts = {
        "ease_in": value(1),
        "task": table(0) | dice.choice([{}, {"name": "walk"}, {"name": "kick"}]),
        "score": table(0),
        "targets": table(3),
        "keyframes": frames,
        **{home: {n: value(1) for n in names[k::4]} for k, home in enumerate(NAMESPACES)},
    }
    return {key: parts[key] for key in dice.sample(sorted(parts), dice.randint(1, len(parts)))}


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else json.dumps(value)


def dotted(key, value):
    if not isinstance(value, dict) or not value:
        return [f"{key} = {inline(value)}"]
    return [line for name, item in value.items() for line in dotted(f"{key}.{name}", item)]


def written(table, dice, path=""):
    """Return a table's lines, with each table inside it inline, dotted or under a heading."""
    lines, sections = [], []
    for key, value in table.items():
        style = dice.choice(["inline", "dotted", "heading"])
        if style == "heading" and isinstance(value, dict):
            body = written(value, dice, f"{path}{key}.")
            is_implied = body and body[0].startswith("[") and dice.random() < 0.7
            sections += body if is_implied else [f"[{path}{key}]", *body]
        elif style != "inline" and key == "keyframes" and value:
            for frame in value:
                sections += ["[[keyframes]]", *written(frame, dice, "keyframes.")]
        else:
            lines += ["", "# A note."][: dice.randint(0, 2)]
            lines += dotted(key, value) if style == "dotted" else [f"{key} = {inline(value)}"]
    return lines + sections


def merged(base, changes):
    whole = dict(base)
    for key, value in changes.items():
        are_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        whole[key] = merged(base[key], value) if are_tables else value
    return whole


def expected(base, variant):
    base = copy.deepcopy(base)
    if variant.get("task", {}).get("name") not in (None, base.get("task", {}).get("name")):
        base |= {"task": {}, "score": {}}
    for name, limits in base.get("inputs", {}).items():
        if name in variant.get("signals", {}) and isinstance(limits, dict):
            kept = {f"{name}_{key}": limit for key, limit in limits.items()}
            variant = variant | {"signals": kept | variant["signals"]}
    taken = {name: home for home in NAMESPACES for name in variant.get(home, ())}
    for home in base.keys() & NAMESPACES:
        base[home] = {k: v for k, v in base[home].items() if taken.get(k, home) == home}
    frames = [{f["name"]: f for f in each.get("keyframes", ())} for each in (base, variant)]
    return merged(base, variant) | {"keyframes": merged(*frames)}


def without_empty_tables(design):
    return {key: value for key, value in design.items() if value != {} or key == "ease_in"}


def test_a_design_is_laid_over_another_as_dictionaries_are_however_either_is_written():
    for seed in range(150):
        dice = random.Random(seed)
        base, variant = any_design(dice), any_design(dice)
        texts = ["\n".join(written(each, dice)) for each in (base, {"extends": "a"} | variant)]
        whole = tomllib.loads(laid_over(*texts))
        whole["keyframes"] = {frame["name"]: frame for frame in whole.get("keyframes", ())}
        wanted = expected(base, variant)
        assert without_empty_tables(whole) == without_empty_tables(wanted), texts


def test_a_new_keyframe_goes_before_the_next_that_the_base_has():
    def frames(names):
        return "".join(f'[[keyframes]]\nname = "{name}"\n' for name in names)

    whole = tomllib.loads(laid_over(frames("abc"), 'extends = "a"\n' + frames("xybz")))
    assert [frame["name"] for frame in whole["keyframes"]] == list("axybcz")


def write(path, text):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"# About {path}\nversion = 1\n{text}\n")


def test_files_extend_files_from_their_own_folder_and_keep_every_comment(bow):
    write(
        "parts/deep.toml", 'extends = "../bow.toml"\n[parameters]\n# Deeper.\nhips = { min = -1 }'
    )
    write("parts/knees.toml", 'extends = "deep.toml"\n[joints]\n# Bent.\nknee = 0.1  # a little')
    write("mine.toml", 'extends = "parts/knees.toml"\n# Longer.\ntask.seconds = 0.5')
    design = load_design("mine.toml")
    assert derive(design, load_robot("T1")).space.limits({"hips": 0})["hips"] == (-1, 0.2)
    assert design.task == {"name": "free", "seconds": 0.5}
    assert design.joints.keys() == {"hip_pitch", "ankle_pitch", "knee"}
    assert design.text.startswith("# About mine.toml\n")
    assert "# Bent.\nknee = 0.1  # a little" in design.text
    assert "# Deeper.\nhips" in design.text
    assert "# Longer.\nseconds" in design.text
    Path("parts/deep.toml").unlink()  # as in a motion, the text is whole without the files
    assert parse_design(design.text, "mine.toml") == design


def test_a_few_lines_vary_a_built_in_design():
    mine = parse_design('version = 1\nextends = "kick"\ntask.distance = 7')
    same = change_design(load_design("kick"), {"distance": 7})
    assert tomllib.loads(mine.text) == tomllib.loads(same.text)


def test_a_variant_for_the_other_foot_is_mirrored():
    mine = parse_design('version = 1\nextends = "kick"\ntask.foot = "left"')
    template = derive(mine, load_robot("T1"))
    assert template.motion(template.guess).ball_offset[1] > 0


@pytest.mark.parametrize(
    ("mine", "other", "message"),
    [
        ('extends = "mine.toml"', "", "in a circle"),
        ('extends = "other.toml"', 'extends = "mine.toml"', "extends other.toml: .*in a circle"),
        ('extends = "wlak"', "", "extends: 'wlak' is no file.*Did you mean 'walk'"),
        ('extends = ["walk", 1]', "", "extends: name one design"),
        ('extends = "other.toml"', "x = [", "extends other.toml: this is not valid TOML"),
        ('extends = "walk"\nparameters = 1', "", "parameters: "),
        ('extends = "walk"\nkeyframes = [1]', "", "keyframes.1: "),
    ],
)
def test_a_mistake_is_named_briefly(bow, mine, other, message):
    write("mine.toml", mine)
    write("other.toml", other)
    with pytest.raises(FootworkError, match=rf"^mine\.toml: .*{message}") as refusal:
        load_design("mine.toml")
    assert len(str(refusal.value)) < 250
