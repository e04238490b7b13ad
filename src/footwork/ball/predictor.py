"""The default predictor: rival hypotheses about the ball's motion, weighed by their evidence."""

from collections import defaultdict, deque
from math import exp
from pathlib import Path

import numpy as np

from footwork.ball.estimation.hypothesis import WINDOW, Hypothesis
from footwork.ball.estimation.launches import LaunchPriors
from footwork.ball.forecast import POSTERIOR_PERTURBATION, Forecast
from footwork.ball.interface import BallPredictor
from footwork.ball.model import state as s
from footwork.ball.model.dynamics import add_path
from footwork.ball.model.state import Array
from footwork.ball.model.surface import Surface, load_surface
from footwork.ball.tracks.track import Track

_MARGINALISED = 6  # observations that leave a full window together
_LONGEST_WINDOW = 1.5  # s
_MOST_HYPOTHESES = 6
_HOPELESS = 8.0  # nats behind the leader, at which a hypothesis is dropped
_HOPELESS_ON_TRIAL = 25.0
_NEGLIGIBLE = 0.02  # weight, against the leader's, below which it has no say
_TRIAL = 5  # observations that a new hypothesis is given to prove itself
_SETTLED = 1.2  # s after which it no longer matters how a ball was launched
_DRIFT_TIME = 10.0  # s of motion in which friction and curl change as much as between rolls
_LOST = 4  # rejected observations in a row, after which the track begins anew

# Surprise is chi-squared. What exceeds the usual is summed, but one point alone cannot alarm.
_USUAL_SURPRISE, _MOST_SURPRISE, _ALARM = 2.0, 6.0, 7.0  # the first is for each axis


class Predictor(BallPredictor):
    """Predicts a ball that lies, slides, rolls or flies, and may be kicked at any time.

    Args:
        surface: From `calibrate`, or a saved one's path, or "league". With none, friction is
            learnt from the track itself.
    """

    def __init__(self, surface: Surface | str | Path | None = None):
        if isinstance(surface, str | Path):
            surface = load_surface(surface)
        self.surface = surface or Surface.unknown()
        self._priors = {axes: LaunchPriors(self.surface, axes) for axes in (2, 3)}
        super().__init__()

    @property
    def noise(self) -> float:
        """The sensor's estimated standard deviation on each axis, in m."""
        self._require_ready()
        return self._hypotheses[0].noise

    @property
    def launches(self) -> dict[str, float]:
        """The probability of each way in which the present motion may have begun."""
        self._require_ready()
        shares: dict[str, float] = defaultdict(float)
        for weight, hypothesis in self._weighted():
            shares[hypothesis.prior.launch] += weight
        return dict(shares)

    def forecast(self) -> Forecast:
        """Return the rest of the ball's path, to ask about its stop, a line or a meeting."""
        self._require_ready()
        ensembles = [
            (weight, hypothesis.posterior(self.now, POSTERIOR_PERTURBATION))
            for weight, hypothesis in self._weighted()
        ]
        return Forecast(self.now, ensembles, self.axes, self.surface)

    def _forget(self) -> None:
        self._hypotheses: list[Hypothesis] = []  # the likeliest first
        self._recent: deque[tuple[float, Array]] = deque(maxlen=_LOST)
        self._alarm, self._surprising, self._trial = 0.0, 0, 0

    def _observe(self, time: float, position: Array) -> None:
        self._recent.append((time, position))
        if not self._hypotheses:
            if self.ready:
                self._begin()
            return
        self._hypotheses = [self._with_room(hypothesis) for hypothesis in self._hypotheses]
        for hypothesis in self._hypotheses:
            hypothesis.observe(time, position)
        self._trial -= 1
        self._prune()
        leader = self._hypotheses[0]
        if not any(leader.inliers[: leader.count][-_LOST:]) and leader.count >= _LOST:
            self._begin()
            return
        excess = min(leader.surprise - _USUAL_SURPRISE * self.axes, _MOST_SURPRISE)
        self._alarm = max(self._alarm + excess, 0.0)
        self._surprising = self._surprising + 1 if self._alarm else 0
        if self._alarm > _ALARM:
            self._suspect_kick(leader)

    def _begin(self) -> None:
        """Explain the latest observations with no regard to earlier ones."""
        track = Track(*map(np.array, zip(*self._recent, strict=True)))
        self._hypotheses = []
        priors = self._priors[self.axes].for_new_track(track)
        self._admit([Hypothesis(prior, *track) for prior in priors])

    def _suspect_kick(self, leader: Hypothesis) -> None:
        """Add the hypotheses in which the ball was touched just before the surprises began."""
        first = leader.count - min(self._surprising, _LOST)
        if first < 3:
            return
        before = leader.marginalised(first - 2, self.surface.wander, np.zeros((s.SIZE, s.SIZE)))
        if before.mean[s.KICK_TIME] < s.NEVER:  # a state has room for one kick only
            return
        times, positions = leader.times[: leader.count], leader.positions[: leader.count]
        since, gap = Track(times[first:], positions[first:]), times[first] - times[first - 1]
        priors = self._priors[self.axes].for_kick(before, since, gap)
        self._admit([Hypothesis(p, times[first - 2 :], positions[first - 2 :]) for p in priors])

    def _admit(self, newcomers: list[Hypothesis]) -> None:
        for hypothesis in newcomers:
            hypothesis.fit(rounds=4)
        self._hypotheses = self._hypotheses[:2] + newcomers
        self._alarm, self._surprising, self._trial = 0.0, 0, _TRIAL - 2
        self._prune()

    def _with_room(self, hypothesis: Hypothesis) -> Hypothesis:
        """Return the hypothesis with its oldest observations marginalised away, if they are due."""
        count = hypothesis.count
        stale = count > _MARGINALISED and self.now - hypothesis.times[0] > _LONGEST_WINDOW
        if count < WINDOW and not stale:
            return hypothesis
        variation = self._priors[self.axes].covariance / _DRIFT_TIME
        prior = hypothesis.marginalised(_MARGINALISED, self.surface.wander, variation)
        return hypothesis.continued(prior, _MARGINALISED)

    def _prune(self) -> None:
        self._hypotheses.sort(key=lambda hypothesis: -hypothesis.evidence)
        if self._trial > 0:
            least = self._hypotheses[0].evidence - _HOPELESS_ON_TRIAL
            self._hypotheses = [each for each in self._hypotheses if each.evidence >= least]
            return
        leader, *rivals = self._hypotheses[:_MOST_HYPOTHESES]
        self._hypotheses = [leader] + [
            rival
            for rival in rivals
            if rival.evidence > leader.evidence - _HOPELESS
            and self.now - max(rival.prior.launch_time, leader.prior.launch_time) < _SETTLED
        ]

    def _weighted(self) -> list[tuple[float, Hypothesis]]:
        """Return the hypotheses that have a say, each after its probability."""
        leader, *rivals = self._hypotheses
        odds = [(exp(rival.evidence - leader.evidence), rival) for rival in rivals]
        odds = [(1.0, leader)] + [pair for pair in odds if pair[0] > _NEGLIGIBLE]
        total = sum(weight for weight, _ in odds)
        return [(weight / total, hypothesis) for weight, hypothesis in odds]

    def _motion(self, times: Array) -> tuple[Array, Array]:
        order = times.argsort()
        rising, path = times[order], np.zeros((len(times), 6))
        for weight, hypothesis in self._weighted():
            add_path(path, weight, hypothesis.ball, hypothesis.prior.anchor, rising)
        path[order] = path.copy()
        return path[:, : self.axes], path[:, 3 : 3 + self.axes]
