"""The default predictor: rival hypotheses about the ball's motion, weighed by their evidence."""

from collections import defaultdict, deque
from math import exp, inf
from pathlib import Path

import numpy as np

from footwork.ball.estimation.hypothesis import WINDOW, Hypothesis
from footwork.ball.estimation.jumps import Frame, JumpDetector
from footwork.ball.estimation.launches import LaunchPriors
from footwork.ball.estimation.roll_recorder import RollRecorder, interruption
from footwork.ball.estimation.surface_filter import SurfaceFilter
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
        learn: Whether to correct the surface's friction by the rolls that it watches.

    Attributes:
        surface: The surface in use, with what has been learnt. It outlasts `reset`.
    """

    def __init__(self, surface: Surface | str | Path | None = None, *, learn: bool = True):
        if isinstance(surface, str | Path):
            surface = load_surface(surface)
        self._use(surface or Surface.unknown())
        self._filter = SurfaceFilter(self.surface) if learn else None
        self._recorder = RollRecorder()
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

    def _use(self, surface: Surface) -> None:
        self.surface = surface
        self._priors = {axes: LaunchPriors(surface, axes) for axes in (2, 3)}

    def _end_roll(self, time: float) -> None:
        """Learn from the roll, if there was one, that ended at a time."""
        if (roll := self._recorder.take(time)) and self._filter:
            surface = self._filter.learn(roll)
            if surface is not self.surface:
                self._use(surface)

    def _forget(self) -> None:
        self._end_roll(inf)
        self._hypotheses: list[Hypothesis] = []  # the likeliest first
        self._recent: deque[tuple[float, Array]] = deque(maxlen=_LOST)
        self._jumps = JumpDetector()
        self._alarm, self._surprising, self._trial = 0.0, 0, 0

    def _observe(self, time: float, position: Array) -> None:
        self._recent.append((time, position))
        self._recorder.add(time, position)
        if self._hypotheses:
            self._update(time, position)
        elif self.ready:
            self._begin()
        x, y, *_ = position.tolist()
        frame = Frame(time, complex(x, y), evidence=0.0, noise=self.surface.noise)
        if self._hypotheses:
            frame.evidence, frame.noise = self._hypotheses[0].evidence, self._hypotheses[0].noise
        if before := self._jumps.observe(frame):
            self._suspect_placement(before)

    def _update(self, time: float, position: Array) -> None:
        """Fit every hypothesis to a new observation, and see whether the best still holds."""
        self._hypotheses = [self._with_room(hypothesis) for hypothesis in self._hypotheses]
        for hypothesis in self._hypotheses:
            hypothesis.observe(time, position)
        self._trial -= 1
        self._prune()
        leader = self._hypotheses[0]
        if leader.rejects_last(_LOST):
            self._jumps = JumpDetector()  # its evidence belongs to the track that is lost
            self._begin()
            return
        if self._trial % _MARGINALISED == 0 and (end := interruption(leader)) is not None:
            self._end_roll(end)  # first when a trial is over, then once for each marginalisation
        excess = min(leader.surprise - _USUAL_SURPRISE * self.axes, _MOST_SURPRISE)
        self._alarm = max(self._alarm + excess, 0.0)
        self._surprising = self._surprising + 1 if self._alarm else 0
        if self._alarm > _ALARM:
            self._suspect_kick(leader)

    def _begin(self) -> None:
        """Explain the latest observations with no regard to earlier ones."""
        track = Track.from_observations(self._recent)
        self._end_roll(track.times[0])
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
        del self._hypotheses[2:]
        self._admit([Hypothesis(p, times[first - 2 :], positions[first - 2 :]) for p in priors])

    def _suspect_placement(self, before: Frame) -> None:
        """Add the hypotheses in which the ball was put elsewhere just after a frame."""
        since = Track.from_observations(seen for seen in self._recent if seen[0] > before.time)
        priors = self._priors[self.axes].for_placement(since, before.evidence, before.noise)
        self._admit([Hypothesis(prior, *since) for prior in priors])

    def _admit(self, newcomers: list[Hypothesis]) -> None:
        for hypothesis in newcomers:
            hypothesis.fit(rounds=4)
        self._hypotheses += newcomers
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
        if len(self._hypotheses) == 1:
            return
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
        if not rivals:
            return [(1.0, leader)]
        odds = [(exp(rival.evidence - leader.evidence), rival) for rival in rivals]
        odds = [(1.0, leader)] + [pair for pair in odds if pair[0] > _NEGLIGIBLE]
        total = sum(weight for weight, _ in odds)
        return [(weight / total, hypothesis) for weight, hypothesis in odds]

    def _motion(self, times: Array) -> tuple[Array, Array]:
        order, path = times.argsort(), np.zeros((len(times), 6))
        for weight, hypothesis in self._weighted():
            add_path(path, weight, hypothesis.ball, hypothesis.prior.anchor, times, order)
        return path[:, : self.axes], path[:, 3 : 3 + self.axes]
