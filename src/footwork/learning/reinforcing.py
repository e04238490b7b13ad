"""One generation of reinforcement: PPO, with generalised advantage estimation."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from footwork.compiled import compiled
from footwork.learning import gradients
from footwork.learning.exercise import Exercise
from footwork.learning.rollouts import CUT, FELL, GOES_ON, Rollout
from footwork.learning.state import State
from footwork.protocol import CYCLE

_ACTOR_PASSES, _CRITIC_PASSES, _MINIBATCH = 3, 2, 800
_CRITIC_RATE, _MOST_RATE = 1e-3, 1e-2
# GAE's λ. A short trace learns quickly, but only a long one finds what led to a rare fall.
_FIRST_TRACE, _LATER_TRACE, _LATER = 0.85, 0.95, 2.5  # the last is in the design's ramps
_AVERAGING = 0.9  # the share of the last average that the played network keeps in a generation


def reinforced(
    state: State, exercise: Exercise, rollout: Rollout, step: float, random: np.random.Generator
) -> State:
    """Return the state after learning from the actor's own rollout.

    Args:
        step: The KL divergence that the actor should move by. At 0 only the critic learns.
    """
    inputs, settings = state.scaling.applied(rollout.critic_inputs), exercise.settings
    values = np.asarray(gradients.predict(state.critic.parameters, inputs))[:, 0]
    # Values are in rewards a second, so that they keep their size whatever the horizon.
    share, fall = CYCLE / settings.horizon, settings.fall / settings.horizon
    rewards = share * rollout.rewards.sum(axis=1)
    is_later = state.practised * len(rewards) * CYCLE >= _LATER * settings.ramp
    trace = _LATER_TRACE if is_later else _FIRST_TRACE
    gains = advantages(rewards, values, rollout.endings, fall, 1 - share, trace)
    used = np.flatnonzero(rollout.endings == GOES_ON)

    def picks(passes: int) -> np.ndarray:
        shuffled = np.concatenate([random.permutation(used) for _ in range(passes)])
        return np.resize(shuffled, (passes * len(gains) // _MINIBATCH, _MINIBATCH))

    lesson = state.critic, _CRITIC_RATE, picks(_CRITIC_PASSES), inputs, (values + gains)[:, None]
    with ThreadPoolExecutor(1) as beside:  # each network is too small to keep two cores busy
        critic = beside.submit(lambda: gradients.finished(gradients.fit(*lesson)))
        if step:
            scaled = (gains - gains[used].mean()) / (gains[used].std() + 1e-8)
            features, loudness = inputs[:, : exercise.sizes[0]], rollout.loudness[:, None]
            samples = gradients.Samples(features, rollout.outputs, rollout.noise, loudness, scaled)
            actor, moved = gradients.reinforce(
                state.actor, state.rate, picks(_ACTOR_PASSES), samples
            )
            rate = state.rate * float(np.clip(step / (float(moved) + 1e-9), 0.1, 16)) ** 0.25
            pairs = zip(state.average, actor.parameters.matrices, strict=True)
            average = [
                _AVERAGING * np.asarray(old) + (1 - _AVERAGING) * np.asarray(new)
                for old, new in pairs
            ]
            state = state._replace(actor=actor, rate=min(rate, _MOST_RATE), average=average)
    return state._replace(critic=critic.result(), practised=state.practised + 1)


@compiled
def advantages(
    rewards: np.ndarray,
    values: np.ndarray,
    endings: np.ndarray,
    fall: float,
    discount: float,
    trace: float,
) -> np.ndarray:
    """Return by how much each cycle's action turned out better than the critic's value.

    An action earns the reward of the cycle after it. An episode's last cycle has no advantage: it
    is worth `fall` before a fall, nothing at a finish, and the critic's value where it was cut.
    """
    gains, ahead, following = np.zeros_like(values), 0.0, 0.0
    for now in range(len(values) - 1, -1, -1):
        if endings[now] == GOES_ON:
            surprise = rewards[now + 1] + discount * following - values[now]
            gains[now] = ahead = surprise + discount * trace * ahead
            following = values[now]
        else:
            ahead = 0.0
            following = values[now] if endings[now] == CUT else fall * (endings[now] == FELL)
    return gains
