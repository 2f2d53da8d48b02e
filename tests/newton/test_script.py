import pytest

from game.newton.host.script import MAX_BYTES, ScriptStep, parse_script, read_script

STEPS = [
    ScriptStep("tap", ((1, 2),)),
    ScriptStep("down", ((3, 4),)),
    ScriptStep("wait", milliseconds=500),
    ScriptStep("up"),
    ScriptStep("key", key="pagedown"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_case_spacing_and_encoding_make_no_difference(tmp_path, encoding):
    text = "# café\r\n\r\n  TAP\t1   2  # here\r\nDown 3 4\rwait 500\nup\r\nkey Page Down"
    (tmp_path / "script").write_bytes(text.encode(encoding))
    assert read_script(tmp_path / "script") == STEPS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poke 1 2", "'poke' is not one of"),
        ("tap 1", "takes X and Y"),
        ("tap 1 two", "'two' is not a whole number"),
        ("tap 240 0", "off the screen"),
        ("drag 1 2", "two or more pairs"),
        ("drag 1 2 3 4 5", "two or more pairs"),
        ("wait -1", "milliseconds"),
        ("wait 3600000", "one hour"),
        ("up", "not down"),
        ("key", "name of a key"),
        ("key banana", "not a key"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(ValueError, match=f"line 2: .*{cause}"):
        parse_script(f"wait 1\n{line}")


def test_a_script_has_a_size_limit(tmp_path):
    (tmp_path / "script").write_bytes(b"\n" * (MAX_BYTES + 1))
    with pytest.raises(ValueError, match="1 MiB"):
        read_script(tmp_path / "script")
