"""The agents that play while a network learns, and keep a log of every cycle."""

import math
from typing import NamedTuple

import numpy as np

from footwork.design.networks import output_of
from footwork.design.scales import motor_constants
from footwork.expression import Expression
from footwork.learning.exercise import Exercise, Truth
from footwork.motion.controller import ANGLE, KP, control
from footwork.motion.motion import Motion
from footwork.motion.program import Memory, Tables
from footwork.motion.reading import orientation
from footwork.motion.sensing import SENT, joint_register
from footwork.robot.kinematics import rotate, vec
from footwork.sim.physics import Physics

# A motor that the network drives: its row, its output's register and its torque limit.
_DRIVEN = np.dtype([("motor", int), ("output", int), ("torque", float)])
# Something that pupil and teacher both name: its register in each.
_PAIR = np.dtype([("pupil", int), ("teacher", int)])
# One of the teacher's inputs.
_GIVEN = np.dtype([("pupil", int), ("lower", float), ("upper", float)])
_TAUGHT = np.dtype([("pupil", int), ("teacher", int), ("output", int), ("scale", float)])
_LEAST_LOUD = 0.1


class Log(NamedTuple):
    """A row for each cycle.

    Attributes:
        outputs: The network's, before noise; with a teacher, what they should have been.
        loudness: The share of its noise that was applied.
        watched: As in `Exercise`.
        filled: One number: the rows so far.
    """

    features: np.ndarray
    outputs: np.ndarray
    noise: np.ndarray
    loudness: np.ndarray
    watched: np.ndarray
    filled: np.ndarray


class Explorer(NamedTuple):
    """Plays an exercise with noise on the network's outputs."""

    tables: Tables
    memory: Memory
    physics: Physics
    driven: np.ndarray
    inputs: np.ndarray
    watched: np.ndarray
    until: int
    quiet: int
    log: Log

    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        memory, physics, log = self.memory, self.physics, self.log
        row, truths = log.filled[0], self.inputs[len(inputs) :]
        for k in range(len(inputs)):
            self.inputs[k] = inputs[k]
        effort = speed = 0.0
        for driven in self.driven:
            dof = physics.motors[driven.motor].qvel
            effort += (physics.torques[dof] / driven.torque) ** 2
            speed += physics.qvel[dof] ** 2
        truths[Truth.EFFORT] = effort / len(self.driven)
        truths[Truth.JOINT_SPEED] = math.sqrt(speed / len(self.driven))
        if len(physics.ball_qpos):
            spin = rotate(orientation(physics.ball_qpos), vec(physics.ball_qvel[3:]))
            for k in range(3):
                truths[Truth.TRUE_BALL_X + k] = physics.ball_qpos[k]
                truths[Truth.TRUE_BALL_VX + k] = physics.ball_qvel[k]
                truths[Truth.TRUE_BALL_WX + k] = spin[k]
        log.loudness[row] = min(max(_LEAST_LOUD, 1 - memory.registers[self.quiet]), 1.0)
        for k in range(len(memory.noise)):
            memory.noise[k] = log.noise[row, k] * log.loudness[row]

        control(self.tables, memory, reading, self.inputs)

        for k in range(log.features.shape[1]):
            log.features[row, k] = memory.units[k]
        for k in range(len(memory.noise)):
            log.outputs[row, k] = memory.units[k - len(memory.noise)]
        for k, register in enumerate(self.watched):
            log.watched[row, k] = memory.registers[register]
        log.filled[0] += 1
        return memory.commands[:0] if memory.registers[self.until] > 0 else memory.commands


class Lesson(NamedTuple):
    """How a teacher is joined to a pupil. All goes by name.

    Attributes:
        given: The teacher's inputs, which take the pupil's inputs or signals.
        states: The states that both have, such as a phase. The pupil's follow the teacher's.
        signals: The pupil's further outputs that the teacher has a value for.
    """

    given: np.ndarray
    states: np.ndarray
    signals: np.ndarray


class Pupil(NamedTuple):
    """An explorer whose every cycle a teacher labels, and drives by some share."""

    explorer: Explorer
    tables: Tables
    memory: Memory
    lesson: Lesson
    inputs: np.ndarray
    share: float

    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        explorer, teacher = self.explorer, self.memory
        commands, own = explorer.answer(reading, inputs), explorer.memory
        for k, given in enumerate(self.lesson.given):
            value = own.registers[given.pupil] if given.pupil >= 0 else 0.0
            self.inputs[k] = min(max(value, given.lower), given.upper)
        control(self.tables, teacher, reading, self.inputs)
        for state in self.lesson.states:
            own.registers[state.pupil] = teacher.registers[state.teacher]

        wiring, motors = explorer.tables.wiring, len(own.commands)
        side, row = int(own.registers[wiring.mirrored] > 0), explorer.log.filled[0] - 1
        labels, noise = explorer.log.outputs[row], own.noise
        for k, register in enumerate(wiring.outputs[side]):
            sign = wiring.signs[side, k]
            for driven in explorer.driven:
                if driven.output == register:
                    motor, sent = driven.motor, own.commands[driven.motor]
                    lack = teacher.commands[motor, ANGLE] - sent[ANGLE]
                    unit = sign * explorer.tables.signs[motor] * driven.torque / sent[KP]
                    labels[k] += lack / unit + noise[k]
                    sent[ANGLE] += self.share * (lack + noise[k] * unit)
                    at = joint_register(SENT, motor, motors)
                    own.registers[at] = explorer.tables.signs[motor] * sent[ANGLE]
            for signal in self.lesson.signals:
                if signal.output == register:
                    lack = teacher.registers[signal.teacher] - own.registers[signal.pupil]
                    labels[k] += lack / signal.scale + noise[k]
        return commands


def driven_motors(exercise: Exercise) -> np.ndarray:
    """Return the table of the motors that the network drives."""
    robot, slots = exercise.template.robot, exercise.program.slots
    constants = motor_constants(robot)
    rows = [
        (row, slots[output_of(motor.role)], constants[motor.name]["torque"])
        for row, motor in enumerate(robot.motors)
        if output_of(motor.role) in slots
    ]
    return np.array(rows, _DRIVEN)


def plan_lesson(exercise: Exercise, teacher: Motion) -> Lesson:
    """Return how a teacher is joined to an exercise."""
    own, theirs = exercise.program.slots, teacher.program.slots
    given = [(own.get(i.name, -1), i.lower, i.upper) for i in teacher.equations.inputs]
    shared = {s.name for s in exercise.template.equations.states}
    states = [(own[s.name], theirs[s.name]) for s in teacher.equations.states if s.name in shared]
    network, known = (
        exercise.template.design.network,
        exercise.values | exercise.template.space.constants,
    )
    assert network is not None
    signals = [
        (own[name], theirs[name], own[output_of(name)], Expression(scaling.scale).evaluate(known))
        for name, scaling in network.outputs.items()
        if name in theirs
    ]
    return Lesson(np.array(given, _GIVEN), np.array(states, _PAIR), np.array(signals, _TAUGHT))
