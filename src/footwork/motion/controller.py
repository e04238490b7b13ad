"""The one controller: a reading in, motor commands out. It drives the twin, server and Player."""

import math

import numpy as np

from footwork.compiled import compiled
from footwork.expression.compiler import execute
from footwork.expression.waves import smooth
from footwork.motion.program import Memory, Tables
from footwork.motion.sensing import JOINTS, sense
from footwork.protocol.perception import CYCLE
from footwork.robot import kinematics
from footwork.robot.kinematics import add, from_euler, inverse, multiply, rotate, vec

_ITERATIONS, _FIRST_ITERATIONS = 10, 40  # later cycles start from the answer before
_LARGEST = 1e6  # the server discards every robot's targets if it is sent a huge number


@compiled
def control(tables: Tables, memory: Memory, reading: np.ndarray) -> None:
    """Advance a motion by one cycle, leaving its answer in `memory.commands`."""
    registers, first = memory.registers, memory.sensing[0] == 0
    sense(reading, tables.signs, memory.sensing, registers)
    if first:
        execute(tables.code, tables.keys, registers)
        for state in tables.states:
            registers[state[0]] = registers[state[1]]
    execute(tables.code, tables.keys, registers)

    angles = np.empty(len(tables.drives))
    for motor, drive in enumerate(tables.drives):
        angles[motor] = registers[drive[0]]
    _reach_targets(tables, memory, angles, _FIRST_ITERATIONS if first else _ITERATIONS)

    ease_in = registers[tables.ease_in]
    fading = 1.0 - smooth((registers[0] + CYCLE) / ease_in) if ease_in > 0 else 0.0
    for motor, drive in enumerate(tables.drives):
        command, gear = memory.commands[motor], tables.gears[motor]
        if first:
            command[0] = gear * reading[JOINTS + motor]
            memory.offsets[motor] = reading[JOINTS + motor] - angles[motor]
        angle = angles[motor] + (fading * memory.offsets[motor] if fading > 0 else 0.0)
        speed = registers[drive[3]] * (gear * angle - command[0]) / CYCLE
        kp, kd = registers[drive[1]] / gear**2, registers[drive[2]] / gear**2
        for k, value in enumerate((gear * angle, speed, kp, kd)):
            if abs(value) < _LARGEST:  # an undefined value leaves the last command in force
                command[k] = value

    changes = np.empty(len(tables.states))
    for k, state in enumerate(tables.states):
        changes[k] = CYCLE * registers[state[2]]
    for k, state in enumerate(tables.states):
        registers[state[0]] += changes[k]


@compiled
def _reach_targets(tables: Tables, memory: Memory, angles: np.ndarray, iterations: int) -> None:
    """Add to `angles` what brings each target point to its pose."""
    registers, solved = memory.registers, memory.solved
    torso_shift, torso_turn = (0.0, 0.0, 0.0), (1.0, 0.0, 0.0, 0.0)
    for target, pose in enumerate(tables.poses):
        row, place = tables.chains[target], tables.places[target]
        chain, held, origin = row[3 : 3 + row[0]], row[1], vec(place[3:])
        position = add(origin, (registers[pose[0]], registers[pose[1]], registers[pose[2]]), 1.0)
        turn = from_euler(registers[pose[3]], registers[pose[4]], registers[pose[5]])
        if not math.isfinite(position[0] + position[1] + position[2] + turn[0]):
            position, turn = origin, (1.0, 0.0, 0.0, 0.0)
        if len(chain) == 0:
            torso_shift, torso_turn = add(position, rotate(turn, origin), -1.0), turn
            continue
        if row[2]:
            position = rotate(inverse(torso_turn), add(position, torso_shift, -1.0))
            turn = multiply(inverse(torso_turn), turn)
        for motor in chain[:held]:
            solved[motor] = angles[motor]
        memory.errors[target] = kinematics.solve(
            tables.joints, chain, held, solved, vec(place), position, turn, place[6], iterations
        )
        for motor in chain[held:]:
            angles[motor] += solved[motor]
