"""Measure what needs more than one robot and a still ball, on the real server with late answers.

python benchmarks/contacts.py [keeper] [collisions] [--kit T1] [--trials 50]
"""

import argparse
import cmath
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import footwork
from footwork.agents.curl import league_curl
from footwork.ball.league import league_roll
from footwork.match.team import FIELD, GOAL, TeamPlayer
from footwork.protocol import NO_ACTION, format_robot_placement
from footwork.robot.kinematics import from_euler
from footwork.sim.lockstep import TEAM, Lockstep
from footwork.sim.server import Server
from footwork.sim.simulator import Placement
from footwork.tasks.measures import FALLEN
from footwork.tasks.task import MATCH_LATE

SHOT_RANGE, SHOT_SPEED, WIDEST_ANGLE = 10.0, 10.0, math.radians(35)
CHARGE, RUN_UP = 2.0, 4.0  # m/s, and metres


def or_late(action, random):
    return NO_ACTION if random.random() < MATCH_LATE else action


def shot_on_target(random):
    """Return the place and the velocity of a ground shot, anywhere between the posts."""
    while True:
        start = cmath.rect(SHOT_RANGE, random.uniform(-WIDEST_ANGLE, WIDEST_ANGLE)) - GOAL
        aim = league_curl().shot(random.uniform(-2.2, 2.2) * 1j - GOAL - start)
        path = start + league_roll(SHOT_SPEED, aim).positions[:, :2] @ (1, 1j)
        if abs(path[path.real < -GOAL.real][0].imag) < FIELD.goal_width / 2 - 0.16:
            return start, cmath.rect(SHOT_SPEED, aim)


def is_saved(server, kit, random):
    """Play one shot at the team's keeper, which has had 2.5 s to take its place."""
    keeper, (start, velocity) = TeamPlayer(TEAM, 1, kit=kit), shot_on_target(random)
    robot, ball = keeper.skills.body.robot, (start.real, start.imag, 0.11)
    placement = Placement((1 - GOAL.real, 0, robot.lengths["height"]), (1, 0, 0, 0), ball)
    text = server.reset(placement, footwork.holding_action(robot.motors))
    for cycle in range(325):
        if cycle == 125:
            server.place_ball(ball, (velocity.real, velocity.imag, 0))
        text = server.step(or_late(keeper.respond(text.replace("GameOver", "PlayOn")), random))
        x, y, _ = server.ball_position()
        if x < -GOAL.real - 0.11:
            return abs(y) > FIELD.goal_width / 2
    return True


def keeper(kit, trials):
    random, source = np.random.default_rng(0), footwork.Skills(kit).kit.run.robot
    with Server(source.name, **source.for_server) as server:
        saves = sum(is_saved(server, kit, random) for _ in range(trials))
    print(f"The keeper saves {saves} of {trials} shots from {SHOT_RANGE:g} m at {SHOT_SPEED:g} m/s")


def collision(server, motion, bearing, pace, random):
    """Return whether a robot stays up, and how near the other came, which runs into it.

    The one keeps its pace along x. The other comes from some bearing, and stops a moment later.
    """
    robot = footwork.load_robot(motion.robot)
    height, hold, seen = robot.lengths["height"], footwork.holding_action(robot.motors), {}
    together, nearest, lowest = threading.Barrier(2), [math.inf], [math.inf]
    from_behind = abs(bearing) > 2.5
    meeting = 0 if from_behind else pace * (RUN_UP / CHARGE + 0.2)
    starts = {1: (0j, 0.0), 2: (meeting + cmath.rect(RUN_UP, bearing), bearing + math.pi)}

    def drive(number, random):
        (place, heading), player, touched = starts[number], footwork.Player(motion), 0
        pose = (place.real, place.imag, height), from_euler(0.0, 0.0, heading)
        with server.driving(number):
            together.wait()
            for action in [format_robot_placement(TEAM, number, *pose) + hold] + [hold] * 25:
                seen[number] = server.exchange(number, action)
            for _ in range(250):
                way = complex(*np.subtract(seen[1].position, seen[2].position)[:2])
                if number == 1:
                    player.steer(pace)
                    nearest[0], lowest[0] = (
                        min(nearest[0], abs(way)),
                        min(lowest[0], seen[1].position[2]),
                    )
                elif touched := touched + (touched > 0 or abs(way) < 0.4):
                    player.steer(CHARGE * (touched < 10))
                else:
                    ahead = way + pace * abs(way) / CHARGE * (not from_behind)
                    askew = cmath.phase(ahead * cmath.exp(-1j * (heading + player.value("yaw"))))
                    player.steer(CHARGE + pace * from_behind, 0, 3 * askew)
                seen[number] = server.exchange(
                    number, or_late(player.respond(seen[number]), random)
                )

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(drive, starts, random.spawn(2)))
    return lowest[0] > FALLEN * height, nearest[0]


def collisions(kit, trials):
    random, motion = np.random.default_rng(0), footwork.Skills(kit).kit.run
    server = Lockstep(motion.robot.name, robots=2, **motion.robot.for_server)
    server.start()
    try:
        for pace in (0.0, 1.0):
            for name, bearings in ("the side", (-math.pi / 2, math.pi / 2)), ("behind", (math.pi,)):
                drawn = random.choice(bearings, trials // 2) + random.uniform(
                    -0.2, 0.2, trials // 2
                )
                results = [collision(server, motion, bearing, pace, random) for bearing in drawn]
                hits = [stays for stays, nearest in results if nearest < 0.5]
                print(f"At {pace:g} m/s, run into from {name}: stays up {sum(hits)} of {len(hits)}")
    finally:
        server.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["keeper", "collisions"])
    parser.add_argument("--kit", default="T1")
    parser.add_argument("--trials", type=int, default=50)
    options = parser.parse_args()
    for case in options.cases:
        {"keeper": keeper, "collisions": collisions}[case](options.kit, options.trials)
