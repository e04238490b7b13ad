import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rcsssmj.games.soccer.server.soccer_action_parser import SoccerActionParser

from footwork.errors import FootworkError
from footwork.protocol import format_action, format_init, parse_action

MOTORS = ("he1", "lle4", "100%")


@settings(derandomize=True, deadline=None)
@given(arrays(float, (3, 4), elements=st.floats(-1e3, 1e3)))
def test_we_and_the_server_read_back_the_commands(commands):
    text = format_action(MOTORS, commands)
    theirs = {
        action.actuator_name: (action.q, action.dq, action.kp, action.kd, action.tau)
        for action in SoccerActionParser().parse_action(text.encode(), "")
    }
    assert parse_action(text) == theirs
    assert tuple(theirs) == MOTORS
    errors = np.abs(np.array(list(theirs.values())) - np.pad(commands, ((0, 0), (0, 1))))
    assert (errors <= [1e-6, 1e-6, 5.1e-5, 5.1e-5, 0]).all()


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
def test_a_number_that_is_not_finite_names_its_motor(number):
    commands = np.ones((3, 4))
    commands[1, 2] = number
    with pytest.raises(FootworkError, match="lle4"):
        format_action(MOTORS, commands)
    with pytest.raises(FootworkError, match="lle4"):
        parse_action(f"(lle4 0 0 {number} 1 0)")


def test_commands_of_the_wrong_shape_are_refused():
    with pytest.raises(FootworkError, match=r"\(3, 4\)"):
        format_action(MOTORS, np.ones((4, 3)))


def test_items_that_command_no_motor_are_skipped():
    assert parse_action("(syn)(beam 1 2 3)(he1 180 0 1 2 3)") == {"he1": (math.pi, 0, 1, 2, 3)}


def test_the_server_reads_our_init():
    request = SoccerActionParser().parse_init(format_init("K1", "Équipe", 7).encode())
    assert (request.model_name, request.team_name, request.player_no) == ("K1", "Équipe", 7)


@pytest.mark.parametrize(("team", "number"), [("Two words", 1), ("A)(", 1), ("", 1), ("A", 100)])
def test_an_init_that_the_server_would_misread_is_refused(team, number):
    with pytest.raises(FootworkError):
        format_init("T1", team, number)
