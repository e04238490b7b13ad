"""An agent that chains the shipped motions: it gets up, walks, turns, stops and kicks.

`python examples/chain.py [T1|K1]` knocks it over on a real server and prints what follows.
"""

import cmath
import math
import sys

import numpy as np

import footwork
from footwork.agents.readings import holding_action
from footwork.protocol import CYCLE, parse_perception
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

ROUTE = [("walk", 3.0, (0.8, 0, 0)), ("turn", 1.5, (0, 0, 1.5)), ("stop", 2.0, (0, 0, 0))]


class Agent:
    """Call `respond` once a cycle. A fall, at any time, starts the routine again."""

    def __init__(self, robot):
        names = ("steer", "kick", "get-up-front", "get-up-back")
        self.motions = {name: footwork.load_motion(f"{robot}/{name}") for name in names}
        self.hold = holding_action(self.motions["steer"].equations.motors)
        self.routine, self.doing = self.march(), "march"

    def respond(self, perception):
        self.seen = parse_perception(perception)
        w, x, y, z = self.seen.orientation
        upright, self.face_down = 1 - 2 * (x * x + y * y) > 0.5, w * y > x * z
        if not upright and self.doing not in ("lie", "get up"):
            self.routine = self.recover()
        self.doing, action = next(self.routine)
        return action

    def march(self):
        yield from self.steer(footwork.Player(self.motions["steer"]), "march", 1e9, (0.5, 0, 0))

    def recover(self):
        yield from [("lie", self.hold)] * round(1.5 / CYCLE)  # to land, and roll off a side
        yield from self.play("get up", "get-up-front" if self.face_down else "get-up-back")
        walker = footwork.Player(self.motions["steer"])
        for leg in ROUTE:
            yield from self.steer(walker, *leg)
        kicker = yield from self.play("kick", "kick")
        while True:
            yield "stand", kicker.respond(self.seen)

    def play(self, label, name):
        player = footwork.Player(self.motions[name])
        while not player.done:
            yield label, player.respond(self.seen)
        return player

    def steer(self, player, label, seconds, command):
        player.steer(*command)
        for _ in range(round(seconds / CYCLE)):
            yield label, player.respond(self.seen)


def knock_over(server, robot, random):
    """Run the agent until 4 s after its kick. Return its steps and how far the ball went."""
    agent, steps = Agent(robot), ["march"]
    heading, shove = random.uniform(-math.pi, math.pi), cmath.exp(2j * math.pi * random.random())
    turn = (math.cos(heading / 2), 0, 0, math.sin(heading / 2))
    height = footwork.load_robot(robot).lengths["height"]
    text = server.reset(Placement((0, 0, height), turn, (0, 30, 0.11)), agent.hold)
    for _ in range(30):
        text = server.step(agent.hold)
    ball, end = None, round(30 / CYCLE)
    for cycle in range(end):
        action, (x, y, z) = agent.respond(text), agent.seen.position
        if agent.doing == "march" and cycle > 60 and cycle % 2:  # a server cannot push; a ball can
            at, speed = complex(x, y) - 0.4 * shove, 15 * shove
            server.place_ball((at.real, at.imag, z + 0.1), (speed.real, speed.imag, 0))
        if agent.doing != steps[-1]:
            steps.append(agent.doing)
            if agent.doing == "lie":
                server.place_ball((0, 30, 0.11))
            if agent.doing == "kick":
                w, i, j, k = agent.seen.orientation
                facing = cmath.exp(1j * math.atan2(2 * (w * k + i * j), 1 - 2 * (j * j + k * k)))
                offset = np.add(agent.motions["kick"].ball_offset, random.uniform(-0.03, 0.03, 2))
                ball, end = complex(x, y) + facing * complex(*offset), cycle + round(4 / CYCLE)
                server.place_ball((ball.real, ball.imag, 0.11))
        if cycle == end:
            break
        text = server.step(action)
    return steps, 0.0 if ball is None else abs(complex(*server.ball_position()[:2]) - ball)


if __name__ == "__main__":
    robot = sys.argv[1] if sys.argv[1:] else "T1"
    with Server(robot) as server:
        steps, distance = knock_over(server, robot, np.random.default_rng())
    print(f"{', '.join(steps)}. Four seconds later the ball is {distance:.1f} m away.")
