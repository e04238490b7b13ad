"""The one controller: a reading in, motor commands out. It drives the twin, server and Player.

ONNX graphs are traced from this source and all that it calls, so it keeps to the Python that
`formats/onnx/interpreter.py` knows.
"""

import math

import numpy as np

from footwork.compiled import compiled_in_place
from footwork.expression.evaluator import execute, smooth
from footwork.motion.network import infer
from footwork.motion.program import Memory, Tables
from footwork.motion.reading import JOINTS
from footwork.motion.sensing import SENT, Origin, Sensed, joint_register, sense
from footwork.protocol import CYCLE
from footwork.robot import kinematics
from footwork.robot.kinematics import add, from_euler, inverse, multiply, rotate, vec

ANGLE, KP, KD = range(3)  # the columns of the commands

_ITERATIONS, _FIRST_ITERATIONS = 10, 40  # later cycles start from the answer before
_LARGEST = 1e6  # the server discards every robot's targets if it is sent a huge number
_LEAST_KP = 0.01  # that can carry a target speed


@compiled_in_place
def control(tables: Tables, memory: Memory, reading: np.ndarray, inputs: np.ndarray) -> None:
    """Advance a motion by one cycle, leaving its answer in `memory.commands`."""
    registers, is_first = memory.registers, memory.origin[Origin.CYCLES] == 0
    sense(reading, tables.signs, memory.origin, registers)
    for k in range(len(inputs)):
        registers[tables.first_input + k] = inputs[k]
    if is_first:
        evaluate(tables, memory)
        for state in tables.states:
            registers[state.value] = registers[state.initial]
    evaluate(tables, memory)
    for motor, drive in enumerate(tables.drives):
        memory.angles[motor] = registers[drive.angle]
    _reach_targets(tables, memory, _FIRST_ITERATIONS if is_first else _ITERATIONS)
    _drive_motors(tables, memory, reading, is_first)
    for k, state in enumerate(tables.states):  # all rates first, as a rate may itself be a state
        memory.changes[k] = CYCLE * registers[state.rate]
    for k, state in enumerate(tables.states):
        registers[state.value] += memory.changes[k]


@compiled_in_place
def replay(
    tables: Tables, memory: Memory, readings: np.ndarray, inputs: np.ndarray, commands: np.ndarray
) -> None:
    """Fill in what a motion answers to rows of readings and inputs, with no physics."""
    for now in range(len(readings)):
        control(tables, memory, readings[now], inputs[now])
        for motor in range(commands.shape[1]):
            for column in range(commands.shape[2]):
                commands[now, motor, column] = memory.commands[motor, column]


@compiled_in_place
def evaluate(tables: Tables, memory: Memory) -> None:
    """Work out every expression, and the network between those that feed it and the rest."""
    execute(tables.code, memory.registers, 0, tables.network_at)
    if len(memory.weights):
        infer(tables.wiring, memory.weights, memory.units, memory.noise, memory.registers)
    execute(tables.code, memory.registers, tables.network_at, len(tables.code.instructions))


@compiled_in_place
def _reach_targets(tables: Tables, memory: Memory, iterations: int) -> None:
    """Add to the angles what brings each target point to its pose."""
    registers, angles, solved = memory.registers, memory.angles, memory.solved
    torso_shift, torso_turn = (0.0, 0.0, 0.0), (1.0, 0.0, 0.0, 0.0)
    for k, target in enumerate(tables.targets):
        chain, origin = tables.chains[k, : target.length], vec(target.origin)
        position = add(origin, (registers[target.x], registers[target.y], registers[target.z]), 1.0)
        turn = from_euler(registers[target.roll], registers[target.pitch], registers[target.yaw])
        if not math.isfinite(position[0] + position[1] + position[2] + turn[0]):
            position, turn = origin, (1.0, 0.0, 0.0, 0.0)
        if len(chain) == 0:
            torso_shift, torso_turn = add(position, rotate(turn, origin), -1.0), turn
            continue
        if target.grounded:
            position = rotate(inverse(torso_turn), add(position, torso_shift, -1.0))
            turn = multiply(inverse(torso_turn), turn)
        for motor in chain[: target.held]:
            solved[motor] = angles[motor]
        tip, weight = vec(target.tip), target.orientation_weight
        memory.errors[k] = kinematics.solve(
            tables.joints, chain, target.held, solved, tip, position, turn, weight, iterations
        )
        for motor in chain[target.held :]:
            angles[motor] += solved[motor]


@compiled_in_place
def _drive_motors(tables: Tables, memory: Memory, reading: np.ndarray, is_first: bool) -> None:
    """Turn the angles into commands, easing in from the first pose seen.

    A target speed v goes into the angle as v·kd/kp. The torque is the same, and a team's sender
    cannot drop it.
    """
    registers, motors = memory.registers, len(tables.drives)
    ease_in = registers[tables.ease_in]
    fading = 1.0 - smooth((registers[Sensed.TIME] + CYCLE) / ease_in) if ease_in > 0 else 0.0
    for motor, drive in enumerate(tables.drives):
        goal, gear, angle = memory.goals[motor], drive.gear, memory.angles[motor]
        if is_first:
            goal.angle = gear * reading[JOINTS + motor]
            memory.offsets[motor] = reading[JOINTS + motor] - angle
        if fading > 0:
            angle += fading * memory.offsets[motor]
        goal.speed = _defined(registers[drive.lead] * (gear * angle - goal.angle) / CYCLE, 0.0)
        goal.angle = _defined(gear * angle, goal.angle)
        goal.kp = _defined(registers[drive.kp] / gear**2, goal.kp)
        goal.kd = _defined(registers[drive.kd] / gear**2, goal.kd)
        kp = max(goal.kp, _LEAST_KP) if goal.speed != 0 else goal.kp
        sent = (
            goal.angle + gear * registers[drive.nudge] + goal.speed * goal.kd / max(kp, _LEAST_KP)
        )
        memory.commands[motor, ANGLE] = sent = _defined(sent, goal.angle)
        memory.commands[motor, KP], memory.commands[motor, KD] = kp, goal.kd
        registers[joint_register(SENT, motor, motors)] = tables.signs[motor] * sent / gear


@compiled_in_place
def _defined(value: float, otherwise: float) -> float:
    return value if abs(value) < _LARGEST else otherwise
