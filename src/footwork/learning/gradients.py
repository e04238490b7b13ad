"""The steps of gradient descent, in JAX: for copying, for the critic, and PPO's for the actor.

Each takes a row of sample numbers for every step, and runs them all in one compiled call.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from footwork.errors import FootworkError

try:
    import jax
    import jax.numpy as jnp
    import optax
except ImportError:
    raise FootworkError("learning needs JAX: pip install 'footwork[learn]'.") from None

_CLIP = 0.2  # PPO's: how far from 1 a sample's ratio of probabilities still counts
_DAMPING, _SAMPLED = 0.03, 4  # of whitening: a share of the mean variance, and minibatches
_CALM = 0.75  # slows the noise, which would otherwise fade before the network has explored
_ADAM = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam())
flatten, finished = jax.tree.flatten, jax.block_until_ready  # so that no other module needs JAX


class Trained(NamedTuple):
    """Some parameters, and Adam's memory of their gradients."""

    parameters: Any
    moments: Any

    @classmethod
    def of(cls, parameters: Any) -> "Trained":
        """Return parameters that have not been trained yet."""
        return cls(parameters, _ADAM.init(parameters))


class Actor(NamedTuple):
    """The network that will be played, and the logarithm of the noise on each of its outputs."""

    matrices: Any
    log_deviations: Any


class Samples(NamedTuple):
    """A row for each cycle. Its action was `outputs` plus `loudness` times `noise`."""

    inputs: Any
    outputs: Any
    noise: Any
    loudness: Any
    advantages: Any


@jax.jit
def predict(matrices: Any, inputs: Any) -> Any:
    """Return a network's outputs for rows of inputs, as `motion/network.py` does for one."""
    *_, last, bypass = matrices
    return _units(matrices, inputs)[-1] @ last[:-1] + last[-1] + inputs @ bypass


@jax.jit
def fit(network: Trained, rate: float, picks: Any, inputs: Any, targets: Any) -> Trained:
    """Move a network's outputs towards some targets."""

    def loss(matrices: Any, rows: Any) -> Any:
        # A loss that discounts outliers would hide the rare fall from the critic.
        return optax.l2_loss(predict(matrices, inputs[rows]), targets[rows]).mean()

    return _descend(network, loss, rate, picks, _whiteners(network.parameters, inputs, picks))


@jax.jit
def reinforce(actor: Trained, rate: float, picks: Any, samples: Samples) -> tuple[Trained, Any]:
    """Make the better actions likelier (Schulman et al., 2017), and return the KL step too."""
    before = actor.parameters.log_deviations

    def log_chance(errors: Any, log_deviations: Any) -> Any:
        return -(0.5 * (errors * jnp.exp(-log_deviations)) ** 2 + log_deviations).sum(axis=-1)

    def shifts(now: Actor, rows: Any) -> Any:
        outputs = predict(now.matrices, samples.inputs[rows])
        return (outputs - samples.outputs[rows]) / samples.loudness[rows]

    def loss(now: Actor, rows: Any) -> Any:
        noise, gains = samples.noise[rows], samples.advantages[rows]
        errors = noise - shifts(now, rows)
        change = log_chance(errors, now.log_deviations) - log_chance(noise, before)
        ratios = jnp.exp(change.clip(-5, 5))
        return -jnp.minimum(ratios * gains, ratios.clip(1 - _CLIP, 1 + _CLIP) * gains).mean()

    whiteners = _whiteners(actor.parameters.matrices, samples.inputs, picks)
    actor = _descend(actor, loss, rate, picks, Actor(whiteners, _CALM * jnp.eye(len(before))))
    moved = shifts(actor.parameters, picks[0]) * jnp.exp(-before)
    return actor, 0.5 * (moved**2).sum(axis=-1).mean()


def _units(matrices: Any, inputs: Any) -> list[Any]:
    """Return what each layer takes in."""
    units = [inputs]
    for layer in matrices[:-2]:
        units.append(jax.nn.relu(units[-1] @ layer[:-1] + layer[-1]))
    return units


def _whiteners(matrices: Any, inputs: Any, picks: Any) -> list[Any]:
    """Return, for each matrix, the one that takes the correlation out of its inputs.

    A robot's readings mostly move together, and so do a layer's units. Plain gradients would
    follow those few directions and hardly touch the rest (Desjardins et al., 2015).
    """

    def inverse_root(rows: Any) -> Any:
        sizes, axes = jnp.linalg.eigh(rows.T @ rows / len(rows))
        return axes * (sizes.clip(0) / sizes.mean() + _DAMPING) ** -0.5 @ axes.T

    sample = inputs[picks[:_SAMPLED].ravel()]
    biased = [jnp.pad(u, ((0, 0), (0, 1)), constant_values=1) for u in _units(matrices, sample)]
    return [inverse_root(rows) for rows in (*biased, sample)]


def _descend(
    trained: Trained, loss: Callable[[Any, Any], Any], rate: float, picks: Any, whiteners: Any
) -> Trained:
    def step(now: Trained, rows: Any) -> tuple[Trained, None]:
        slopes = jax.tree.map(jnp.matmul, whiteners, jax.grad(loss)(now.parameters, rows))
        changes, moments = _ADAM.update(slopes, now.moments)
        changes = jax.tree.map(jnp.matmul, whiteners, changes)
        moved = jax.tree.map(lambda old, change: old - rate * change, now.parameters, changes)
        return Trained(moved, moments), None

    return jax.lax.scan(step, trained, picks)[0]
