"""All that a learner keeps between two generations, and its checkpoint: a file of plain arrays."""

import io
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pydantic import TypeAdapter

from footwork.errors import FootworkError
from footwork.files import write_file
from footwork.learning.exercise import Exercise
from footwork.learning.gradients import Actor, Trained, flatten
from footwork.learning.weights import Matrices, Scaling, as_bytes, new_matrices
from footwork.motion.network import WEIGHT
from footwork.progress import Progress

VERSION = 1
_FIRST_RATE = 1e-4
_PROGRESS = TypeAdapter(Progress)


class State(NamedTuple):
    """From this and the run's seed, learning has exactly one future.

    Attributes:
        average: Of the actor's recent matrices. It is steadier than any of them, and is the result.
        scaling: Of the critic's inputs: the actor's, and then the hints.
        rate: The actor's learning rate.
        practised: The generations of reinforcement so far.
    """

    actor: Trained
    critic: Trained
    average: Any
    scaling: Scaling
    rate: float = _FIRST_RATE
    practised: int = 0
    wall_seconds: float = 0.0

    @classmethod
    def first(cls, exercise: Exercise, matrices: Matrices, random: np.random.Generator) -> "State":
        """Return the state of an actor with some matrices, and a critic that knows nothing."""
        (features, *hidden, outputs), settings = exercise.sizes, exercise.settings
        inputs, noise = features + len(settings.hints), np.full(outputs, settings.noise, WEIGHT)
        return cls(
            actor=Trained.of(Actor(matrices, np.log(noise))),
            critic=Trained.of(new_matrices([inputs, *hidden, 1], random)),
            average=matrices,
            scaling=Scaling(np.zeros(inputs, WEIGHT), np.ones(inputs, WEIGHT)),
        )

    @property
    def actor_scaling(self) -> Scaling:
        """That of the actor's inputs alone."""
        return Scaling(*(part[: len(self.average[-1])] for part in self.scaling))

    def weights(self, matrices: Matrices) -> bytes:
        """Return some of the actor's matrices as a motion's weights, which take raw inputs."""
        return as_bytes(self.actor_scaling.for_raw(matrices))

    def with_actor(self, matrices: Matrices) -> "State":
        """Return the state with another actor, which has not been reinforced yet."""
        actor = Trained.of(self.actor.parameters._replace(matrices=matrices))
        return self._replace(actor=actor, average=matrices)


def save(path: Path, state: State, progress: Progress) -> None:
    """Write a checkpoint."""
    content, text = io.BytesIO(), np.frombuffer(_PROGRESS.dump_json(progress), np.uint8)
    np.savez(content, *flatten(state)[0], version=VERSION, progress=text)
    write_file(path, content.getvalue())


def load(path: Path, like: State) -> tuple[State, Progress]:
    """Return the checkpoint of a state that has the shapes of another."""
    tree: Any
    leaves, tree = flatten(like)
    try:
        with np.load(path) as file:
            if file["version"] != VERSION:
                raise FootworkError(f"{path}: its format is of a later release. Upgrade Footwork.")
            saved = [file[f"arr_{k}"].reshape(np.shape(leaf)) for k, leaf in enumerate(leaves)]
            progress = _PROGRESS.validate_json(file["progress"].tobytes())
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        raise FootworkError(
            f"{path}: this file is damaged. Go on in a new folder, with --start {path.parent}."
        ) from None
    pairs = zip(saved, leaves, strict=True)
    restored = [array.item() if isinstance(leaf, int | float) else array for array, leaf in pairs]
    return tree.unflatten(restored), progress
