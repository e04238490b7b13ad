"""Meet a rolling ball on the real server, and send it first time to a team-mate's place."""

import math

import footwork
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

TEAM_MATE = (7.0, 0.5)

striker = footwork.Striker("T1", target=TEAM_MATE)
robot = footwork.load_robot("T1")
start = Placement((0, 0, robot.lengths["height"]), (1, 0, 0, 0), ball=(1.0, 3.5, 0.11))

with Server("T1") as server:
    perception = server.reset(start, footwork.holding_action(robot.motors))
    for cycle in range(450):
        if cycle == 40:
            server.place_ball(start.ball, velocity=(-0.1, -2.9, 0))
        perception = server.step(striker.respond(perception))
    x, y, _ = server.ball_position()

print(
    f"The ball is at ({x:.2f}, {y:.2f}), {math.dist((x, y), TEAM_MATE):.2f} m from the team-mate."
)
