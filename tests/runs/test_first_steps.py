"""A search's first steps come from what each parameter does to the motors."""

import pytest

from footwork.tasks.measuring import fresh_trials, twin_episodes
from footwork.tuning.first_steps import first_steps


@pytest.fixture
def steps_of(template):
    """Return each first step of a design, in the parameter's own units."""

    def steps(body):
        mine = template(body)
        guess, limits = mine.motion(mine.guess), mine.space.limits(mine.guess)
        (episode,) = twin_episodes(guess, fresh_trials(guess, 1, 0))
        shares = first_steps(mine, mine.guess, episode)
        return {name: share * (limits[name][1] - limits[name][0]) for name, share in shares.items()}

    return steps


def test_a_step_follows_a_parameters_effect_and_not_its_range(steps_of):
    steps = steps_of("""
        parameters.usual = { min = -0.7, max = 0.7, start = 0 }
        parameters.wide = { min = -2, max = 2, start = 0 }
        parameters.strong = { min = -0.5, max = 0.5, start = 0 }
        parameters.own = { min = -0.5, max = 0.5, start = 0, spread = 0.3 }
        joints.knee = "usual + wide + 2*strong + own"
    """)
    assert steps["wide"] == pytest.approx(steps["usual"], rel=0.01)
    assert steps["strong"] == pytest.approx(steps["usual"] / 2, rel=0.01)
    assert steps["own"] == pytest.approx(0.3)


def test_a_step_rate_is_not_judged_by_the_phase_that_it_piles_up(steps_of):
    assert 0.05 < steps_of('extends = "gait"')["rate"] < 0.5
