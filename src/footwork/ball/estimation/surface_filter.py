"""Follow a field's friction from roll to roll, where it differs from the calibration.

This is a Gaussian-sum filter. Each component is a belief about the friction: that it is as
calibrated, or that it changed just before a certain roll. A roll may also be an outlier, such as a
dribble or a chip seen from above, so it takes at least two that agree to leave the calibration.
"""

from math import log
from typing import NamedTuple

import numpy as np

from footwork.ball.estimation.launches import LaunchPriors
from footwork.ball.estimation.roll_fit import RollFit
from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.ball.model.surface import VARYING, Surface
from footwork.ball.tracks.track import Track

# For each coefficient that is learnt, as shares of it: its standard deviation between fields, and
# that between the fits of rolls on one field. MuJoCo's gains change with its friction.
_DEVIATIONS = {
    s.ROLLING: (0.25, 0.015),
    s.VISCOUS: (0.25, 0.015),
    s.DRAG: (0.1, 0.03),
    s.SLIDING: (0.2, 0.05),
    s.SLIP_GAIN: (0.35, 0.1),
    s.ROLL_GAIN: (0.25, 0.1),
    s.BOXINESS: (0.15, 0.1),
    s.SPIN_DRAG: (0.3, 0.2),
}
_RESISTANCE = [s.ROLLING, s.VISCOUS, s.DRAG]  # their sum is the deceleration at 1 m/s
# A roll beyond any of these limits was touched or bounced.
_LEAST_CHANGE, _MOST_CHANGE = -0.6, 1.5  # as shares
_MOST_MISFIT = 2.0
_MOST_SURPRISE = 30.0  # chi-squared, against any field
_FIRST_CHANGE_RATE, _CHANGE_RATE = 0.15, 0.02  # chance of another field, at first and later
_OUTLIER_RATE = 0.2
_MOST_BELIEFS = 4
_MOST_POINTS = 50  # of a roll
# A fit costs as much as many cycles. So once the leading belief has been clearly ahead for some
# rolls in a row, only every few are fitted.
_CLEAR_LEAD, _SETTLING_ROLLS, _SETTLED_STRIDE = 5.0, 4, 3  # nats, rolls, rolls


class _Belief(NamedTuple):
    """A Gaussian over the change of each learnt coefficient, as a share of its calibration."""

    log_weight: float
    mean: Array
    covariance: Array
    is_calibration: bool = False


class _Measurement(NamedTuple):
    """What a roll says: `design @ changes = target`, with errors of this covariance."""

    design: Array
    target: Array
    covariance: Array


class SurfaceFilter:
    """Keeps a calibrated surface up to date with the rolls that it is given."""

    def __init__(self, calibrated: Surface):
        self._surface = self._calibrated = calibrated
        self._centre = calibrated.resting_state()
        learnt = [index for index in _DEVIATIONS if self._centre[index] > 0]
        self._root = np.diag(self._centre)[learnt]  # from shares to the state
        deviations = np.reshape([_DEVIATIONS[index] for index in learnt], (-1, 2))
        field_covariance, self._fit_error = (np.diag(each**2) for each in deviations.T)
        to_shares = np.linalg.pinv(self._root[:, VARYING])
        self._between_rolls = to_shares.T @ calibrated.covariance @ to_shares + self._fit_error
        self._any_field = _Belief(0.0, np.zeros(len(learnt)), field_covariance)
        # The model's own errors recur in every roll, so even the calibration has room for them.
        calibration = self._any_field._replace(covariance=self._fit_error / 2, is_calibration=True)
        self._beliefs = [calibration]  # the likeliest first
        self._change_rate, self._clear_rolls = _FIRST_CHANGE_RATE, 0

    def learn(self, roll: Track) -> Surface:
        """Take in an untouched roll on the ground, and return the surface as it is now known."""
        if self._clear_rolls >= _SETTLING_ROLLS and self._clear_rolls % _SETTLED_STRIDE:
            self._clear_rolls += 1
        elif measurement := self._measure(roll):
            self._update(measurement)
            leader, self._surface = self._beliefs[0], self._calibrated
            if not leader.is_calibration:
                self._surface = self._changed(leader.mean, leader.covariance + self._fit_error)
        return self._surface

    def _measure(self, roll: Track) -> _Measurement | None:
        """Fit a roll with its friction left free. Return None if no field would explain it."""
        loose = self._changed(self._beliefs[0].mean, self._any_field.covariance)
        fit = RollFit(LaunchPriors(loose, axes=2), _thinned(roll), self._root, self._centre)
        known, found = self._centre[_RESISTANCE].sum(), fit.ball[_RESISTANCE].sum()
        is_in_range = _LEAST_CHANGE * known < found - known < _MOST_CHANGE * known
        if fit.misfit > _MOST_MISFIT or not is_in_range:
            return None
        design, target, _ = fit.equations(self._calibrated.wander)
        errors = np.eye(len(target)) + design @ self._between_rolls @ design.T
        spread = errors + design @ self._any_field.covariance @ design.T
        is_plausible = target @ np.linalg.solve(spread, target) < _MOST_SURPRISE
        return _Measurement(design, target, errors) if is_plausible else None

    def _update(self, measurement: _Measurement) -> None:
        """Let each belief take the roll in, or take it for an outlier, whichever is likelier."""
        new_field = _kalman_update(self._any_field, measurement)
        beliefs = [new_field._replace(log_weight=new_field.log_weight + log(self._change_rate))]
        self._change_rate = _CHANGE_RATE
        outlier = new_field.log_weight + log(_OUTLIER_RATE)
        for belief in self._beliefs:
            ignoring = belief._replace(log_weight=belief.log_weight + outlier)
            beliefs.append(max(_kalman_update(belief, measurement), ignoring, key=_log_weight))
        leader, *rivals = sorted(beliefs, key=_log_weight, reverse=True)[:_MOST_BELIEFS]
        self._beliefs = [
            belief._replace(log_weight=belief.log_weight - leader.log_weight)
            for belief in (leader, *rivals)
        ]
        is_clear = leader.log_weight - beliefs[0].log_weight > _CLEAR_LEAD
        self._clear_rolls = self._clear_rolls + 1 if is_clear else 0

    def _changed(self, changes: Array, covariance: Array) -> Surface:
        """Return the calibrated surface, with changes that are known to within a covariance."""
        state = self._centre + changes.clip(_LEAST_CHANGE, _MOST_CHANGE) @ self._root
        root = self._root[:, VARYING]
        variation = self._calibrated.covariance + root.T @ covariance @ root
        return self._calibrated.with_state(state, variation)


def _log_weight(belief: _Belief) -> float:
    return belief.log_weight


def _kalman_update(belief: _Belief, measurement: _Measurement) -> _Belief:
    """Return the belief after a measurement, weighted by how likely it found that."""
    design, target, errors = measurement
    innovation = target - design @ belief.mean
    precision = np.linalg.inv(errors + design @ belief.covariance @ design.T)
    gain = belief.covariance @ design.T @ precision
    likelihood = (np.linalg.slogdet(precision)[1] - innovation @ precision @ innovation) / 2
    return belief._replace(
        log_weight=belief.log_weight + likelihood,
        mean=belief.mean + gain @ innovation,
        covariance=belief.covariance - gain @ design @ belief.covariance,
    )


def _thinned(roll: Track) -> Track:
    """Return some points of a roll, densest at the start, where the ball slides."""
    shares = np.linspace(0, 1, _MOST_POINTS) ** 1.5
    kept = np.unique((shares * (len(roll.times) - 1)).astype(int))
    return Track(roll.times[kept], roll.positions[kept])
