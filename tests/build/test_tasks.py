import pytest
import tasks


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Records what the tasks would run. A command fails if it holds a word in `failing`."""

    class Machine:
        def __init__(self):
            self.ran, self.failing = [], set()

        def run(self, *command, **_):
            self.ran.append([str(part) for part in command[1:]])
            if "venv" in command and "venv" not in self.failing:
                tasks.PYTHON.touch()
            return int(bool(self.failing & set(self.ran[-1])))

    machine = Machine()
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setattr(tasks, "VENV", tmp_path)
    monkeypatch.setattr(tasks, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(tasks, "has_pip", tasks.PYTHON.exists)
    monkeypatch.setattr(tasks, "run", machine.run)
    return machine


def test_play_sets_up_once_and_passes_its_flags_on(machine):
    assert tasks.main(["play"]) == 0 and len(machine.ran) == 3
    machine.ran.clear()
    tasks.main(["play", "--bare"])
    assert machine.ran == [[str(tasks.ROOT / "main.py"), "--bare"]]


def test_a_failed_set_up_is_tried_again(machine):
    machine.failing = {"pip"}
    with pytest.raises(SystemExit, match="Could not install"):
        tasks.main(["play"])
    machine.failing, machine.ran = set(), []
    tasks.main(["play"])
    assert "pip" in machine.ran[0]


def test_without_venv_it_names_the_package(machine):
    machine.failing = {"venv"}
    with pytest.raises(SystemExit, match="python3-venv"):
        tasks.main(["test"])


def test_a_failing_check_fails_the_task(machine):
    machine.failing = {"mypy"}
    assert tasks.main(["lint"]) == 1


@pytest.mark.parametrize(
    ("arguments", "is_shared_out"),
    [
        (["test"], True),
        (["test", "-x", "tests/scenes"], True),
        (["test", "tests/test_main.py::test_one"], False),
        (["test", "-k", "ladder"], False),
        (["webtest"], False),
    ],
)
def test_the_tests_use_all_cores_unless_a_few_are_named(machine, arguments, is_shared_out):
    tasks.main(arguments)
    assert ("--numprocesses=auto" in machine.ran[-1]) == is_shared_out


def test_an_unknown_task_is_named(capsys):
    assert tasks.main(["dance"]) == 2 and "'dance' is not one of" in capsys.readouterr().err
